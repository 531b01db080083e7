// Does learnability predict frequency?
import { groupBy } from "@ictus/core/internal";
import type { Results } from "../results/folder.js";
import { clusteredRate, median, partialSpearman } from "./measures.js";
import { bySystem, isAttested, type SystemResult } from "./summary.js";

/** How one learner's success goes with how many languages speak each system. Each `_low` and `_high` bounds a 95% interval. */
export interface FrequencyResult {
  readonly learner: string;
  /** What is counted for each system. */
  readonly frequency: "languages" | "families";
  readonly attested_systems: number;
  /** The share of runs that converged on attested systems, and their median data points. */
  readonly attested_rate: number | null;
  readonly attested_low: number | null;
  readonly attested_high: number | null;
  readonly attested_steps: number | null;
  readonly unattested_systems: number;
  readonly unattested_rate: number | null;
  readonly unattested_low: number | null;
  readonly unattested_high: number | null;
  readonly unattested_steps: number | null;
  /** Spearman's correlation, over systems, of frequency with speed. Above 0, commoner systems are learned sooner. */
  readonly rho: number | null;
  readonly rho_low: number | null;
  readonly rho_high: number | null;
  /** The same with the number of grammars per system held constant; null where they are not counted. */
  readonly partial_rho: number | null;
  readonly partial_low: number | null;
  readonly partial_high: number | null;
}

/** For each learner, attested against unattested systems, and how speed goes with counts of languages and of families. */
export function learnabilityAndFrequency(results: Results): FrequencyResult[] {
  const byLearner = groupBy(bySystem(results), ({ learner }) => learner);
  return results.manifest.design.learners.flatMap(({ name, batch }) => {
    const cells = byLearner.get(name) ?? [];
    const side = (some: readonly SystemResult[]) => ({
      systems: some.length,
      ...clusteredRate(
        some.map(({ converged, runs }) => ({ successes: converged, trials: runs.length })),
      ),
      steps: batch
        ? null
        : median(
            some.flatMap(({ runs }) => runs.flatMap((run) => (run.converged ? run.steps : []))),
          ),
    });
    const [yes, no] = [true, false].map((wanted) =>
      side(cells.filter(({ system }) => isAttested(system) === wanted)),
    );
    // A run that failed is slower than any that did not.
    const speeds = cells.map(
      ({ runs }) =>
        -Number(median(runs.map((run) => (run.converged ? run.steps : Number.MAX_SAFE_INTEGER)))),
    );
    const grammars = cells.map(({ system }) => system.grammars);
    return (["languages", "families"] as const).map((frequency): FrequencyResult => {
      const counts = cells.map(({ system }) =>
        frequency === "languages" ? system.language_count : system.family_count,
      );
      const isKnown = (values: (number | null)[]): values is number[] => !values.includes(null);
      const plain = isKnown(counts) ? partialSpearman(counts, speeds) : undefined;
      const partial =
        isKnown(counts) && isKnown(grammars)
          ? partialSpearman(counts, speeds, grammars)
          : undefined;
      return {
        learner: name,
        frequency,
        attested_systems: yes.systems,
        attested_rate: yes.rate ?? null,
        attested_low: yes.low ?? null,
        attested_high: yes.high ?? null,
        attested_steps: yes.steps,
        unattested_systems: no.systems,
        unattested_rate: no.rate ?? null,
        unattested_low: no.low ?? null,
        unattested_high: no.high ?? null,
        unattested_steps: no.steps,
        rho: plain?.rho ?? null,
        rho_low: plain?.low ?? null,
        rho_high: plain?.high ?? null,
        partial_rho: partial?.rho ?? null,
        partial_low: partial?.low ?? null,
        partial_high: partial?.high ?? null,
      };
    });
  });
}
