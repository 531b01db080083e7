// What `ictus score` prints.
import { type Amount, type AnyTheory, parseGrammar } from "@ictus/core";
import {
  COMPARED,
  count,
  counted,
  fitsPoorly,
  groupBy,
  hasConstraints,
  listed,
  percent,
  sumOf,
} from "@ictus/core/internal";
import type { ScoreRow, ScoreStudy } from "@ictus/typology";
import { describeGrammar, studyColumns } from "@ictus/typology/internal";
import { noteComparison } from "./corpus-output.js";
import type { Format } from "./options.js";
import { note, printRows } from "./output.js";

/** The tables of a study. */
export const SCORE_VIEWS = ["scores", "groups", "differences", "trends"] as const;

/** Which of a study's rows and columns to print. */
export interface ScoreView {
  readonly show?: (typeof SCORE_VIEWS)[number] | undefined;
  readonly ties?: boolean | undefined;
  readonly top?: number | undefined;
  readonly tolerance?: boolean | undefined;
  readonly format: Format;
}

const RANKING = ["better_by_tokens", "better_by_types", "tie", "tied"];
const FIRST_ROWS = 3;
const INTERVALS = [
  "tokens_low",
  "tokens_high",
  "types_low",
  "types_high",
  "rank",
  "rank_low",
  "rank_high",
  "wins",
];

/** Prints one of a study's tables. The `theories` put grammars into words, where they are given. */
export async function printStudy(
  study: ScoreStudy,
  view: ScoreView,
  theories: readonly AnyTheory[] = [],
): Promise<void> {
  const { show = "scores", format } = view;
  const { manifest } = study;
  const isNeeded = (column: string): boolean =>
    !column.endsWith("theory") || manifest.theories.length > 1;
  if (show !== "scores") {
    const rows = study[show].map((row): Record<string, unknown> => ({ ...row }));
    return printRows(studyColumns(show).filter(isNeeded), rows, format);
  }
  const { by, bootstrap, rankBy = "tokens" } = manifest.settings;
  const isNamed = manifest.theories.some(({ named }) => named.length > 0);
  const isGrouped = by !== undefined || manifest.sources.length > 1;
  // A description on every row of every group would bury the numbers.
  const isDescribed = theories.length > 0 && (view.ties || (isNamed && !isGrouped && !bootstrap));
  const other = rankBy === "tokens" ? "types" : "tokens";
  // In a table for the eye, one theory's thousands of grammars would bury the others' best.
  const isCut = format === "table" && manifest.theories.length > 1 && !view.top && !isNamed;
  if (isCut) note(`These are each theory's first ${FIRST_ROWS} rows. See --top, or --format csv.`);
  const scores = groupBy(study.scores, ({ group }) => group);
  const rows = study.groups.flatMap(({ group, tokens, types, threshold, months }) =>
    manifest.theories
      .flatMap(({ name, named }, t) =>
        (scores.get(group) ?? [])
          .filter(({ theory }) => theory === name)
          .filter(({ grammar, tie }, i, all) =>
            isNamed ? named.includes(grammar) : !view.ties || tie !== all[i - 1]?.tie,
          )
          .slice(0, isCut ? FIRST_ROWS : view.top)
          .map((row) => ({
            ...row,
            months,
            threshold,
            scored_tokens: tokens,
            scored_types: types,
            description: isDescribed ? describe(theories[t], row, study) : null,
          })),
      )
      .sort((a, b) => b[rankBy] - a[rankBy] || b[other] - a[other]),
  );
  const columns = [
    isGrouped ? "group" : [],
    ["theory", "grammar", "tokens", "types"].filter(isNeeded),
    bootstrap ? INTERVALS : [],
    RANKING,
    view.tolerance ? ["exceptions", "threshold", "productive"] : [],
    by === "age" ? "months" : [],
    isGrouped ? ["scored_tokens", "scored_types"] : [],
    isDescribed ? "description" : [],
  ].flat();
  return printRows<Record<string, unknown>>(columns, rows, format);
}

/** Says what a study compared, how it was resampled, and for a single group which grammar is best. */
export function noteStudy(study: ScoreStudy, theories: readonly AnyTheory[]): void {
  const { manifest, groups } = study;
  const [first] = groups;
  if (groups.length === 1) {
    noteComparison({
      detail: manifest.detail,
      scored: first,
      skipped: { tokens: first.skipped_tokens, types: first.skipped_types },
    });
    note(
      `No grammar can pass ${shares({ tokens: first.ceiling_tokens, types: first.ceiling_types })}, with one contour for each word shape.`,
    );
    for (const theory of theories) {
      if (theories.length > 1) note(`\n${theory.name}:`);
      if (!(hasConstraints(theory) && theory.model === "hg")) noteBest(study, theory);
    }
  } else {
    const [scored, skipped] = (["tokens", "skipped_tokens"] as const).map((key) =>
      counted(Math.round(sumOf(groups, (group) => group[key])), "token"),
    );
    note(
      `Compared ${COMPARED[manifest.detail]}, on ${scored} in ${count(groups.length)} groups. Monosyllables left out: ${skipped}.`,
    );
    if (!manifest.settings.matchSizes)
      note("Scores by types depend on a group's size. To compare them, add --match-sizes.");
    for (const { name, search } of manifest.theories) {
      if (search === "cut short")
        note(`The search was cut short for ${name}, so a better grammar may exist.`);
    }
  }
  noteBootstrap(study);
  for (const text of manifest.notes) note(text);
}

function noteBootstrap({ manifest: { settings }, groups, differences, trends }: ScoreStudy): void {
  if (!settings.bootstrap) return;
  const drawn = Array.from(
    groupBy(groups, ({ resampled }) => resampled),
    ([resampled, own]) =>
      groups.length === 1
        ? `the ${count(own[0].units)} ${resampled}`
        : `${resampled} in ${counted(own.length, "group")}`,
  );
  note(
    `The 95% intervals are from ${count(settings.bootstrap)} samples with seed ${settings.seed}, which resampled ${listed(drawn)}.`,
  );
  const more = [
    differences.length > 0 ? "--show differences" : [],
    trends.length > 0 ? "--show trends" : [],
  ].flat();
  if (more.length > 0) note(`See also ${listed(more)}.`);
}

function describe(theory: AnyTheory, { grammar }: ScoreRow, { manifest }: ScoreStudy): string {
  return describeGrammar(theory, parseGrammar(theory, grammar), manifest.detail);
}

// How many of a tie's grammars are put into words, to show what the data leave open.
const DESCRIBED = 24;

function noteBest(study: ScoreStudy, theory: AnyTheory): void {
  const [{ ceiling_tokens, ceiling_types }] = study.groups;
  const grammars = study.scores.filter((row) => row.theory === theory.name);
  const { search } = study.manifest.theories.find(({ name }) => name === theory.name) ?? {};
  const ceiling = { tokens: ceiling_tokens, types: ceiling_types };
  const [best] = grammars;
  if (search === "cut short") note("The search was cut short, so a better ranking may exist.");
  if (search === "best")
    note(
      "These rankings are proved the best. Rankings that account for the same words are one row.",
    );
  if (best.tokens === 0) {
    note("No grammar accounts for any word.");
    return;
  }
  const pattern = describe(theory, best, study);
  note(
    fitsPoorly({ grammars, ceiling })
      ? `No grammar of ${theory.name} fits these data. The least bad has only ${shares(best)}: ${pattern}.`
      : `Best: ${pattern}, with ${shares(best)}.`,
  );
  note(
    best.tied > 1
      ? `The data cannot tell its ${count(best.tied)} grammars apart. The simplest is ${best.grammar}.`
      : `Its grammar is ${best.grammar}.`,
  );
  const tried = grammars
    .slice(0, best.tied)
    .filter((_, i) => i % Math.ceil(best.tied / DESCRIBED) === 0);
  const mainStress = (text: string): string => text.split(";")[0];
  const rules = new Set(tried.map((score) => mainStress(describe(theory, score, study))));
  rules.delete(mainStress(pattern));
  if (rules.size > 0)
    note(`On other words, some of them would give: ${[...rules].slice(0, 3).join("; or ")}.`);
  const level = grammars.filter((s) => s.tokens === best.tokens && s.types === best.types);
  if (level.length > best.tied)
    note(`Grammars that score the same on other words: ${count(level.length - best.tied)}.`);
}

/** Shares of tokens and types, in words. */
export function shares({ tokens, types }: Amount): string {
  return `${percent(tokens)} of tokens and ${percent(types)} of types`;
}
