import { count, listed } from "@ictus/core/internal";
import type { DifferenceRow, GroupRow, ScoreRow, StudySettings, TrendRow } from "@ictus/typology";
import { sentences } from "../format.js";
import type { Ranking } from "./corpus.js";
import type { TheoryRecord } from "./typology.js";

/** Some theories' scores on a corpus, or on each of its groups. */
export interface ScoresReport {
  readonly theories: readonly TheoryRecord[];
  readonly settings: StudySettings;
  readonly groups: readonly ScoredGroup[];
  /** The grammars that every group has a score for. */
  readonly followed: readonly Followed[];
  readonly differences: readonly DifferenceRow[];
  readonly trends: readonly TrendRow[];
}

export interface ScoredGroup extends GroupRow {
  readonly name: string;
  /** One for each theory; none for a theory of weights, which are not searched. */
  readonly rankings: readonly (Ranking | null)[];
}

export interface Followed {
  readonly theory: string;
  readonly grammar: string;
  /** A letter, with the grammar's own name if it has one. */
  readonly label: string;
  readonly description?: string | undefined;
  /** In the order of the groups. */
  readonly scores: readonly ScoreRow[];
}

export function labelOf({ followed }: ScoresReport, theory: string, grammar: string): string {
  return (
    followed.find((each) => each.theory === theory && each.grammar === grammar)?.label ?? grammar
  );
}

/** What a difference is of: one grammar in two groups, or two grammars in one. */
export function differenceLabel(scores: ScoresReport, row: DifferenceRow): string {
  const [one, other] = [
    labelOf(scores, row.theory, row.grammar),
    labelOf(scores, row.other_theory, row.other_grammar),
  ];
  if (row.group !== row.other_group) return `${one}: ${row.group} − ${row.other_group}`;
  return `${scores.groups.length > 1 ? `${row.group}: ` : ""}${one} − ${other}`;
}

/** Where a study's intervals come from, or that it has none. */
export function intervalsOf({ settings: { bootstrap, matchSizes }, groups }: ScoresReport): string {
  const drawn = new Set(groups.flatMap(({ resampled }) => resampled ?? []));
  return sentences(
    bootstrap
      ? `The 95% intervals are from ${count(bootstrap)} bootstrap samples of ${listed([...drawn], "or")}.`
      : 'There are no intervals, which need "ictus score --bootstrap".',
    groups.some(({ units }) => units === 1) && "A group with only one to draw has no interval.",
    groups.length > 1 &&
      (matchSizes
        ? "The groups are matched in size."
        : "Scores by types depend on a group's size, and these groups are not matched in size."),
  );
}
