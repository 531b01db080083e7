// A run for people to watch: the very run that `runLearner` makes, seen between its checks too.
import type { AnyLearning, Learner } from "./learner.js";
import {
  type Outcome,
  type RunLimits,
  type RunSetup,
  runLearners,
  type TrajectoryPoint,
} from "./run.js";

// Points this far apart are even on a log scale.
const RATIO = 1.04;

/** Runs a learner once, keeping its state from the first word on. `onStep` is told of each check. */
export function traceRun(
  learner: Learner,
  setup: RunSetup,
  limits: Omit<RunLimits, "trajectory"> & { readonly checkEvery: number },
  onStep: (steps: number) => void,
): Outcome {
  const { maxSteps, checkEvery } = limits;
  const points: TrajectoryPoint[] = [];
  let [steps, next] = [0, 0];
  const listenTogether = (runs: readonly AnyLearning[], [words]: readonly number[]): void => {
    const span = steps < maxSteps ? Math.min(checkEvery, maxSteps - steps) : checkEvery;
    let heard = 0;
    for (; next < steps + span; next = Math.ceil(Math.max(1, next * RATIO))) {
      const due = Math.floor((words * (next - steps)) / span);
      if (due > heard) learner.listenTogether(runs, [due - heard]);
      heard = due;
      points.push(setup.evidence.snapshot(runs[0], next));
    }
    learner.listenTogether(runs, [words - heard]);
    steps += span;
    onStep(steps);
  };
  const watched = learner.definition.batch ? learner : { ...learner, listenTogether };
  const [outcome] = runLearners(watched, [setup], { ...limits, trajectory: true });
  const before = points.filter(({ step }) => step < outcome.steps);
  return { ...outcome, trajectory: [...before, ...(outcome.trajectory ?? []).slice(-1)] };
}
