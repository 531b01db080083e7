import { groupBy, sumOf } from "@ictus/core/internal";
import type { Results, SystemResult } from "@ictus/typology";
import { clusteredRate, type Rate } from "@ictus/typology/internal";
import type { CurvePoint, GrammarsPoint } from "../report.js";

// Points closer than this ratio fall on the same spot of a log axis.
const RESOLUTION = 1.01;

/** Each learner's count of converged runs as data points go by, ending at its cap. */
export function learningCurves({ manifest, runs }: Results): CurvePoint[] {
  const byLearner = groupBy(runs, ({ learner }) => learner);
  const spot = (steps: number): number => Math.floor(Math.log(steps) / Math.log(RESOLUTION));
  return manifest.design.learners.flatMap(({ name, maxSteps }) => {
    const own = byLearner.get(name) ?? [];
    const times = own.flatMap((run) => (run.converged ? run.steps : [])).sort((a, b) => a - b);
    const point = (steps: number, converged: number): CurvePoint => {
      return { learner: name, steps, converged, runs: own.length, share: converged / own.length };
    };
    const points = times.flatMap((steps, i) =>
      spot(steps) === spot(times[i + 1]) ? [] : [point(steps, i + 1)],
    );
    return times.at(-1) === maxSteps ? points : [...points, point(maxSteps, times.length)];
  });
}

/** Each learner's runs, pooled over the systems that have the same number of grammars. */
export function successByGrammars(cells: readonly SystemResult[]): GrammarsPoint[] {
  return [...groupBy(cells, ({ learner }) => learner)].flatMap(([learner, own]) =>
    [...groupBy(own, ({ system }) => system.grammars ?? 1)]
      .sort(([a], [b]) => a - b)
      .map(([grammars, group]) => {
        const runs = sumOf(group, (cell) => cell.runs.length);
        const converged = sumOf(group, (cell) => cell.converged);
        const {
          rate: share,
          low,
          high,
        } = clusteredRate(
          group.map((cell) => ({ successes: cell.converged, trials: cell.runs.length })),
        ) as Rate;
        return { learner, grammars, systems: group.length, runs, converged, share, low, high };
      }),
  );
}
