import type { StressDetail } from "@ictus/core";
import { groupBy, having, sumOf } from "@ictus/core/internal";
import type { LanguageKind } from "../languages/words.js";
import type { Results } from "../results/folder.js";
import { median } from "../statistics/measures.js";
import { bySystem, type SystemResult } from "../statistics/summary.js";
import type { SystemRow } from "../targets/source.js";
import type { TheoryComparison } from "./comparison.js";

/**
 * One theory with one learner. The main counts are of languages with one contour a word, at full
 * detail, and with at most two weights. The `other_` counts are of all the rest that give words.
 */
export interface TheoryRow {
  readonly theory: string;
  /** Its size: the systems that it allows on its own words. A larger theory covers more for nothing. */
  readonly systems: number | null;
  readonly languages: number;
  readonly expressed: number;
  readonly learner: string;
  /** Languages on which every run converged. */
  readonly learned: number;
  /** The median data points of the runs that converged. */
  readonly median_steps: number | null;
  /** The detail at which it was tested. */
  readonly detail: StressDetail;
  /** The same counts, of the patterns that those languages share. */
  readonly patterns: number;
  readonly patterns_expressed: number;
  readonly patterns_learned: number;
  readonly other_languages: number;
  readonly other_expressed: number;
  readonly other_learned: number;
}

/** One language under one theory and learner. */
export interface ComparedLanguage {
  readonly language: string;
  readonly theory: string;
  readonly expressed: boolean;
  /** A grammar that gives it. */
  readonly grammar: string | null;
  readonly learner: string;
  /** None where the theory does not express it. */
  readonly runs: number;
  readonly converged: number;
  readonly median_steps: number | null;
  /** The target that it shares with other languages. */
  readonly pattern: string;
  readonly kind: LanguageKind;
}

interface Cell extends Pick<SystemResult, "runs" | "converged"> {
  readonly system: SystemRow;
}

// For each learner, every target with its runs, which are none if it is not expressed.
function cellsOf(
  part: Results,
): { learner: string; cells: Cell[]; steps(cells: readonly Cell[]): number | null }[] {
  const byLearner = groupBy(bySystem(part), ({ learner }) => learner);
  return part.manifest.design.learners.map(({ name, batch }) => {
    const run = new Map(byLearner.get(name)?.map((cell) => [cell.system, cell]));
    return {
      learner: name,
      cells: part.systems.map((system) => run.get(system) ?? { system, runs: [], converged: 0 }),
      steps: (cells) =>
        batch
          ? null
          : median(
              cells.flatMap(({ runs }) =>
                runs.flatMap((each) => (each.converged ? each.steps : [])),
              ),
            ),
    };
  });
}

function checkComparison(comparison: TheoryComparison): void {
  having("what conductComparison or readComparison gives", "parts")(comparison, "The comparison");
}

/** The table of a comparison: a row for each theory and learner. */
export function theoriesCompared(comparison: TheoryComparison): TheoryRow[] {
  checkComparison(comparison);
  const languages = (cells: readonly Cell[]): number =>
    sumOf(cells, ({ system }) => system.languages?.length ?? 0);
  const expressed = (cells: readonly Cell[]): Cell[] =>
    cells.filter(({ system }) => system.expressed);
  const learned = (cells: readonly Cell[]): Cell[] =>
    cells.filter(({ runs, converged }) => runs.length > 0 && converged === runs.length);
  return comparison.parts.flatMap((part, t) => {
    const { name, systems, detail } = comparison.manifest.theories[t];
    return cellsOf(part).map(({ learner, cells, steps }): TheoryRow => {
      const [exact, others] = [true, false].map((wanted) =>
        cells.filter(({ system }) => (system.kind === "exact") === wanted),
      );
      return {
        theory: name,
        systems,
        languages: languages(exact),
        expressed: languages(expressed(exact)),
        learner,
        learned: languages(learned(exact)),
        median_steps: steps(exact),
        detail,
        patterns: exact.length,
        patterns_expressed: expressed(exact).length,
        patterns_learned: learned(exact).length,
        other_languages: languages(others),
        other_expressed: languages(expressed(others)),
        other_learned: languages(learned(others)),
      };
    });
  });
}

/** A row for each language, theory and learner, by language. */
export function languagesCompared(comparison: TheoryComparison): ComparedLanguage[] {
  checkComparison(comparison);
  const rows = comparison.parts.flatMap((part) =>
    cellsOf(part).flatMap(({ learner, cells, steps }) =>
      cells.flatMap((cell) =>
        (cell.system.languages ?? []).map(
          (language): ComparedLanguage => ({
            language,
            theory: part.manifest.design.theory,
            expressed: cell.system.expressed,
            grammar: cell.system.grammar || null,
            learner,
            runs: cell.runs.length,
            converged: cell.converged,
            median_steps: steps([cell]),
            pattern: cell.system.system,
            kind: cell.system.kind,
          }),
        ),
      ),
    ),
  );
  const { compare } = new Intl.Collator("en", { numeric: true });
  return rows.sort((a, b) => compare(a.language, b.language) || compare(a.pattern, b.pattern));
}

/** For each theory, the languages that it alone expresses. */
export function expressedAlone(comparison: TheoryComparison): Map<string, ComparedLanguage[]> {
  const expressed = languagesCompared(comparison).filter((row) => row.expressed);
  const alone = [
    ...groupBy(expressed, ({ language, pattern }) => `${language}\n${pattern}`).values(),
  ]
    .filter((rows) => rows.every(({ theory }) => theory === rows[0].theory))
    .map(([row]) => row);
  return new Map(
    comparison.manifest.theories.map(({ name }) => [
      name,
      alone.filter(({ theory }) => theory === name),
    ]),
  );
}
