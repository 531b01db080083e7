import { type AnyTheory, parseLearner, runLearner } from "@ictus/core";
import { groupBy, LEARNERS, stateAt, sumOf } from "@ictus/core/internal";
import type { Results, RunRecord } from "@ictus/typology";
import { hear, runStream } from "@ictus/typology/internal";
import type { LearnerTrajectories } from "../report.js";

/** The most runs of one learner that a figure draws. */
const RUNS_DRAWN = 10;

/** The most probabilities that trajectories may bring into a page: about a megabyte. */
const PROBABILITIES_KEPT = 250_000;

/** The most runs of one learner that are made again, and the longest such run. */
const REPEATS = { runs: 3, steps: 2_000_000 };

/** The trajectories of each learner's first runs on a corpus, thinned to fit in a page. */
export function findTrajectories(
  results: Results,
  theory: AnyTheory | undefined,
): LearnerTrajectories[] {
  const { trajectories, parameters } = results.manifest.design;
  const records = trajectories > 0 ? results.runs : repeatFirstRuns(results, theory);
  const traced = [
    ...groupBy(
      records.filter(({ trajectory }) => trajectory),
      ({ learner }) => learner,
    ),
  ].map(([learner, own]) => ({ learner, runs: own.map(({ trajectory = [] }) => trajectory) }));

  // Runs are given up before points are, and every run keeps its first and last points.
  const size = (kept: number): number =>
    parameters.length * sumOf(traced, ({ runs }) => sumOf(runs.slice(0, kept), (r) => r.length));
  let kept = RUNS_DRAWN;
  while (kept > 1 && size(kept) > PROBABILITIES_KEPT) kept--;
  const stride = Math.ceil(size(kept) / PROBABILITIES_KEPT);
  return traced.map(({ learner, runs }) => ({
    learner,
    runs: runs.slice(0, kept).map((points) =>
      points
        .filter((_, i) => i % stride === 0 || i === points.length - 1)
        .map((point) => ({
          step: point.step,
          probabilities: stateAt(point).map((p) => Number(p.toFixed(6))),
        })),
    ),
  }));
}

// A run follows from its seed, so one that kept no trajectory can be made again. That is done for
// a tenth of the runs at most, or one, and counts only if every run ends just as the results say.
function repeatFirstRuns({ manifest, runs, targets }: Results, theory?: AnyTheory): RunRecord[] {
  const { design } = manifest;
  const { input, checkEvery, modules } = design;
  if (!theory || targets.length !== 1 || input.ages) return [];
  const { evidence, stop } = hear(theory, input, targets[0]);
  const wanted = Math.max(1, Math.min(REPEATS.runs, design.runs / 10));
  const first = runs.filter(({ run }) => run <= wanted);
  const repeats = design.learners.flatMap(({ name, maxSteps }) => {
    const [kind] = name.split(":");
    const own = first.filter(({ learner }) => learner === name);
    const isBuiltIn = !Object.hasOwn(modules, kind) && LEARNERS.some((each) => each.name === kind);
    if (!isBuiltIn || own.some(({ steps }) => steps > REPEATS.steps)) return [];
    return own.map((record) => {
      const random = runStream(design, record.target, name, record.run);
      const options = { stop, checkEvery, trajectory: true };
      const limit = { maxSteps: Math.min(maxSteps, REPEATS.steps) };
      const outcome = runLearner(parseLearner(name), evidence, random, { ...options, ...limit });
      return { record, again: { ...record, ...outcome } };
    });
  });
  const agree = repeats.every(({ record, again }) => ending(record) === ending(again));
  return agree ? repeats.map(({ again }) => again) : [];
}

function ending({ steps, grammar, probability, order }: RunRecord): string {
  return [steps, grammar, probability?.toFixed(6), order].join(" ");
}
