import { formatGrammar, InputError, type Theory } from "@ictus/core";
import {
  bySystem,
  enumerateSystems,
  isAttested,
  LANGUAGE_STATUSES,
  type LanguageRow,
  median,
  type Results,
  type Summary,
  type System,
  type SystemResult,
  summarise,
  systemExamples,
  type Typology,
  type TypologyInput,
  typologyId,
} from "@ictus/typology";
import { groupBy } from "../group.js";
import type { LearnerResult, SystemReport, TypologyReport } from "../report.js";
import { rivalFinder } from "./explain.js";
import type { ReportOptions } from "./prepare.js";
import { publishedRows } from "./published.js";
import { learningCurves, successByGrammars } from "./rates.js";

/** The tables, curves and systems of a typology experiment. Adds to `notes` what it leaves out. */
export async function prepareTypology(
  results: Results,
  theory: Theory | undefined,
  { attest }: ReportOptions,
  notes: string[],
): Promise<TypologyReport> {
  const { design, inputs } = results.manifest;
  const input = design.input as TypologyInput;
  const typology = theory && enumerateSystems(theory, input.lengths);

  const attestation = typology && (await attest?.(typology));
  const isTheSame =
    attestation &&
    attestation.typology === typologyId(typology) &&
    inputs.some(({ sha256 }) => sha256 === attestation.sha256);
  if (typology && !isTheSame && results.systems[0].languages !== null) {
    notes.push(
      "Only languages that match a system strictly are listed. Looser matches need the " +
        'database that the experiment used: "ictus report FOLDER --attestation DATABASE".',
    );
  }

  const cells = bySystem(results);
  const systems = describeSystems(cells, typology, input, isTheSame ? attestation.languages : []);
  const rivals = new Set(
    systems.flatMap(({ outcomes }) => outcomes.flatMap((o) => o.rivals.map((r) => r.system))),
  );
  const descriptions = (typology?.systems ?? [])
    .filter(({ id }) => rivals.has(id))
    .map(({ id, description }) => [id, description]);
  return {
    results: summarise(results).map(untimed),
    attested: results.systems.some(isAttested) ? summarise(results, isAttested).map(untimed) : [],
    published: publishedRows(design),
    curves: learningCurves(results),
    byGrammars: successByGrammars(cells),
    systems,
    rivals: Object.fromEntries(descriptions),
  };
}

function untimed({ seconds: _, ...row }: Summary): LearnerResult {
  return row;
}

function describeSystems(
  cells: readonly SystemResult[],
  typology: Typology | undefined,
  input: TypologyInput,
  languages: readonly LanguageRow[],
): SystemReport[] {
  const known = new Map(typology?.systems.map((system) => [system.id, system]));
  const rivalsOf = typology && rivalFinder(typology, input);
  const loose = groupBy(
    languages
      .filter(({ status }) => status !== "attested")
      .flatMap((row) => row.systems.map((id) => ({ id, ...row }))),
    ({ id }) => id,
  );
  return [...groupBy(cells, ({ system }) => system)].map(([row, own]): SystemReport => {
    const system = known.get(row.system);
    if (typology && !system) {
      throw new InputError(
        `The theory ${typology.theory.name} no longer gives the system ${row.system} of these ` +
          "results. Report them with the version of Ictus, and of the theory, that made them.",
      );
    }
    return {
      ...row,
      looseMatches: [...groupBy(loose.get(row.system) ?? [], ({ status }) => status)].map(
        ([status, rows]) => ({
          sense: LANGUAGE_STATUSES[status],
          languages: rows.map(({ language }) => language),
        }),
      ),
      examples: typology && system ? systemExamples(typology, system) : [],
      members: typology && system ? grammarsOf(typology, system) : [row.grammar],
      outcomes: own.map(({ runs, converged }) => ({
        converged,
        medianSteps: median(runs.flatMap((run) => (run.converged ? run.steps : []))),
        undecided: runs.filter((run) => !run.converged && run.grammar === null).length,
        rivals: rivalsOf && system ? rivalsOf(system, runs) : [],
      })),
    };
  });
}

function grammarsOf({ theory, predictions }: Typology, { codes }: System): string[] {
  return codes.map((code) => formatGrammar(theory, predictions.space.decode(code)));
}
