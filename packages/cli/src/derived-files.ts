import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@ictus/core";
import { writeCsv } from "@ictus/core/tables";
import type { Comparison, Report } from "@ictus/report";
import {
  FILES,
  type Figure,
  isAttested,
  type Results,
  summarise,
  writeWhole,
} from "@ictus/typology";
import { loadAttestation } from "./attestation.js";
import { note } from "./output.js";

/** What a report needs that a results folder does not keep. */
export interface ReportFlags {
  /** The theory as the user named it, which for a module of their own the results do not keep. */
  readonly theory?: string;
  /** The typological database, if the user named one. */
  readonly attestation?: string;
  /** The grammar to mark in a corpus's figures. */
  readonly target?: string;
}

/** What goes with a folder's results. */
export interface Extras extends ReportFlags {
  /** The figures of a replication. */
  readonly figures?: readonly Figure[];
}

/** Adds to a finished folder whatever it lacks of the files that are worked out from its runs. */
export async function addDerivedFiles(
  out: string | undefined,
  results: Results,
  { figures, ...flags }: Extras = {},
): Promise<void> {
  if (out === undefined) return;
  const add = async (name: string, make: () => string | Promise<string>): Promise<void> => {
    if (!existsSync(join(out, name))) writeWhole(join(out, name), await make());
  };
  if (results.manifest.shard.count === 1) {
    if (results.systems.length > 0) await add(FILES.summary, () => summaryCsv(results));
    const gainsFigures = figures && !existsSync(join(out, FILES.figures));
    if (figures)
      await add(FILES.figures, () => writeCsv(["figure", "published", "measured"], figures));
    if (gainsFigures || !existsSync(join(out, FILES.report))) await addPage(out, results, flags);
  }
  note(`Results are in ${out}.`);
}

/** The report of a folder's results, and the figures of the replication that made them, if any. */
export async function reportOf(
  folder: string,
  results: Results,
  { theory, attestation, target }: ReportFlags,
): Promise<{ report: Report; comparisons: Comparison[] }> {
  const { prepareReport, readComparisons } = await import("@ictus/report");
  const comparisons = readComparisons(folder);
  const report = await prepareReport(results, {
    theory,
    target,
    comparisons,
    attest: (typology) => loadAttestation(typology, attestation),
  });
  return { report, comparisons };
}

// The experiment has succeeded, so a page that cannot be written is no reason to fail.
async function addPage(out: string, results: Results, flags: ReportFlags): Promise<void> {
  const { writePage } = await import("@ictus/report");
  const page = join(out, FILES.report);
  try {
    writePage(page, (await reportOf(out, results, flags)).report);
    note(`Open ${page} in a browser to explore the results.`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    note(`"ictus report ${out}" could not write the page. ${error.message}`);
  }
}

function summaryCsv(results: Results): string {
  const attested = results.systems.some(isAttested) ? summarise(results, isAttested) : [];
  const rows = [
    ...summarise(results).map((row) => ({ scope: "all", ...row })),
    ...attested.map((row) => ({ scope: "attested", ...row })),
  ];
  // Timings are in the manifest, so that the tables of equal experiments are equal.
  const columns = Object.keys(rows[0]).filter((column) => column !== "seconds");
  return writeCsv(columns as (keyof (typeof rows)[0])[], rows);
}
