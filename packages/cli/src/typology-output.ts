import { bySystem, isAttested, type Results, type Summary, summarise } from "@ictus/typology";
import type { Format } from "./options.js";
import { alignRows, counted, note, noteIfShard, percent, printAside, printRows } from "./output.js";

/** The columns of the results table. */
export const TABLE_COLUMNS = [
  "learner",
  "runs",
  "converged",
  "systems_any",
  "systems_all",
  "median_steps",
  "total_steps",
  "seconds",
] as const;

/** The columns that `--statistics` adds. */
export const STATISTICS_COLUMNS = [
  "rate",
  "rate_low",
  "rate_high",
  "any_rate",
  "any_low",
  "any_high",
  "all_rate",
  "all_low",
  "all_high",
  "somers_d",
] as const;

/** Prints the results table, its rates, the attested systems' counts and EDPL's attested failures. */
export async function printTypology(
  results: Results,
  { format, statistics }: { readonly format: Format; readonly statistics?: boolean },
): Promise<void> {
  const overall = summarise(results);
  await printRows([...TABLE_COLUMNS, ...(statistics ? STATISTICS_COLUMNS : [])], overall, format);
  if (noteIfShard(results)) return;
  const section = (title: string, body: string): void =>
    printAside(`\n${title}\n${body.trimEnd()}`, format);
  section("Rates, with 95% intervals:", ratesTable(overall));

  if (results.systems[0].languages === null) {
    note("\nNo attestation is bundled for this theory and these lengths. See --attestation.");
    return;
  }
  const attested = results.systems.filter(isAttested);
  const languages = new Set(attested.flatMap((system) => system.languages));
  if (attested.length === 0) return note("\nNone of these systems is attested.");
  section(
    `Attested systems only (${counted(attested.length, "system")}, ${counted(languages.size, "language")}):`,
    alignRows(TABLE_COLUMNS.slice(0, -1), summarise(results, isAttested)),
  );

  // NPL fails on nearly everything, so its failures are listed only where it is the subject.
  const names = overall.map(({ learner }) => learner);
  const edpls = names.filter((name) => name.startsWith("edpl"));
  const cells = bySystem(results).filter(({ system }) => isAttested(system));
  for (const name of edpls.length > 0 ? edpls : names.slice(0, 1)) {
    const failures = cells
      .filter(({ learner, converged, runs }) => learner === name && converged < runs.length)
      .sort((a, b) => a.converged - b.converged)
      .map(
        ({ system, converged, runs }) =>
          `${system.system}  ${converged} of ${runs.length} runs converged\n` +
          `  ${system.description}\n  ${system.languages?.join("; ")}`,
      );
    section(`Attested systems that ${name} failed on:`, failures.join("\n") || "none");
  }
}

function ratesTable(summaries: readonly Summary[]): string {
  const interval = (...[rate, low, high]: (number | null)[]): string | null =>
    rate === null ? null : `${percent(rate)} (${percent(low ?? 0)} to ${percent(high ?? 1)})`;
  const rows = summaries.map((row) => ({
    learner: row.learner,
    converged: interval(row.rate, row.rate_low, row.rate_high),
    systems_any: interval(row.any_rate, row.any_low, row.any_high),
    systems_all: interval(row.all_rate, row.all_low, row.all_high),
    somers_d: row.somers_d,
  }));
  return alignRows(["learner", "converged", "systems_any", "systems_all", "somers_d"], rows);
}
