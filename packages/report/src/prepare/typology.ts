import { type AnyTheory, InputError } from "@ictus/core";
import { groupBy, pickOptions, SPEECH } from "@ictus/core/internal";
import {
  attestDatabase,
  bySystem,
  enumerateSystems,
  findRivals,
  type LanguageRow,
  type Results,
  type Summary,
  type SystemResult,
  summarise,
  systemExamples,
  type Typology,
} from "@ictus/typology";
import { isAttested, LANGUAGE_STATUSES, median } from "@ictus/typology/internal";
import type { LearnerResult, SystemReport, TypologyReport } from "../report.js";
import type { ReportOptions } from "./options.js";
import { publishedRows } from "./published.js";
import { learningCurves, successByGrammars } from "./rates.js";

const RIVALS_SHOWN = 3;
const WORDS_SHOWN = 3;

/** The tables, curves and systems of a typology experiment. Adds to `notes` what it leaves out. */
export async function prepareTypology(
  results: Results,
  theory: AnyTheory | undefined,
  {
    attestation: database,
    attest = (typology) => attestDatabase(typology, database),
  }: ReportOptions,
  notes: string[],
): Promise<TypologyReport> {
  const { design, inputs } = results.manifest;
  const input = design.input;
  const typology = theory && enumerateSystems(theory, input.ownWords ? undefined : input.lengths);

  const hasLanguages = input.source === undefined && results.systems[0].languages !== null;
  const attestation = typology && hasLanguages ? await attest(typology) : undefined;
  const isTheSame = attestation && inputs.some(({ sha256 }) => sha256 === attestation.sha256);
  if (typology && !isTheSame && hasLanguages) {
    notes.push(
      "Only languages that match a system strictly are listed. Looser matches need the " +
        'database that the experiment used: "ictus report FOLDER --attestation DATABASE".',
    );
  }

  const cells = bySystem(results);
  const rivals: Record<string, string> = {};
  const systems = describeSystems(
    results,
    cells,
    typology,
    isTheSame ? attestation.languages : [],
    rivals,
  );
  return {
    results: summarise(results).map(untimed),
    attested: results.systems.some(isAttested) ? summarise(results, isAttested).map(untimed) : [],
    published: publishedRows(design),
    curves: learningCurves(results),
    byGrammars: successByGrammars(cells),
    systems,
    rivals,
  };
}

function untimed({ seconds: _, ...row }: Summary): LearnerResult {
  return row;
}

function describeSystems(
  { manifest, targets }: Results,
  cells: readonly SystemResult[],
  typology: Typology | undefined,
  languages: readonly LanguageRow[],
  descriptions: Record<string, string>,
): SystemReport[] {
  const { input } = manifest.design;
  const known = new Map(
    (input.source === undefined ? typology?.systems : [])?.map((system) => [system.id, system]),
  );
  const stored = new Map(targets.map((target) => [target.id, target]));
  const loose = groupBy(
    languages
      .filter(({ status }) => status !== "attested")
      .flatMap((row) => row.systems.map((id) => ({ id, ...row }))),
    ({ id }) => id,
  );
  return [...groupBy(cells, ({ system }) => system)].map(([row, own]): SystemReport => {
    const system = known.get(row.system);
    const target = system ?? stored.get(row.system);
    if (typology && !target) {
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
      examples: typology ? systemExamples(typology, row) : [],
      members: system?.members() ?? [row.grammar],
      outcomes: own.map(({ runs, converged }) => ({
        converged,
        medianSteps: median(runs.flatMap((run) => (run.converged ? run.steps : []))),
        undecided: runs.filter((run) => !run.converged && run.grammar === null).length,
        rivals: (typology && target
          ? findRivals(typology, target, runs, pickOptions(input, SPEECH), RIVALS_SHOWN)
          : []
        ).map((rival) => {
          const { id, description } = known.get(rival.system.id) ?? rival.system;
          descriptions[id] = description;
          return {
            system: id,
            runs: rival.runs,
            confidence: Number(rival.confidence.toFixed(6)),
            words: rival.words.length,
            share: Number(rival.share.toFixed(6)),
            examples: rival.words.slice(0, WORDS_SHOWN),
          };
        }),
      })),
    };
  });
}
