import { InputError } from "../errors.js";
import type { Evidence } from "../evidence/evidence.js";
import { readNumber } from "../numbers.js";
import type { Random } from "../random.js";
import { formatGrammar, valueName } from "../theory/notation.js";
import { grammarProbability, mostProbable } from "./beliefs.js";
import type { Learner, Learning } from "./learner.js";

/** When a run counts as a success and ends. It belongs to the experiment, not to the learner. */
export type StoppingRule = (learning: Learning) => boolean;

/**
 * The rule for a target language: the learner's most probable grammar accounts for every word of
 * `target`, and its expected accuracy is at least `threshold`. Accuracy alone would not do, since
 * some systems differ in very few words.
 */
export function reachesTarget(target: Evidence, threshold: number = 0.99): StoppingRule {
  const perfect = target.perfectGrammars();
  return ({ probabilities }) =>
    perfect.has(mostProbable(target.space, probabilities)) &&
    target.expectedAccuracy(probabilities, threshold) >= threshold;
}

/** The rule for a corpus, which has no target: every parameter is set for good. */
export const setsEveryParameter: StoppingRule = ({ commitments }) => commitments?.complete === true;

/** What one run hears, where its chance comes from, and when it has succeeded. */
export interface RunSetup {
  readonly evidence: Evidence;
  readonly random: Random;
  readonly stop: StoppingRule;
}

/** The limits of a run. */
export interface RunLimits {
  /** The most data points that the learner hears. */
  readonly maxSteps: number;
  /** How many data points pass between tests of `stop`; 100 by default. */
  readonly checkEvery?: number;
  /** Keeps the probabilities at up to 200 evenly spaced checks, and at the end. */
  readonly trajectory?: boolean | undefined;
}

/** A learner's probabilities after some number of data points. */
export interface TrajectoryPoint {
  readonly step: number;
  readonly probabilities: readonly number[];
}

/** How a run ended. */
export interface Outcome {
  /** Whether the stopping rule was met. */
  readonly converged: boolean;
  /** The data points heard, skipped monosyllables included. */
  readonly steps: number;
  /** The most probable grammar; null if the learner sets parameters and has not set them all. */
  readonly grammar: string | null;
  /** That grammar's probability. */
  readonly probability: number | null;
  /** The values that were set for good, in order, by a learner that does so. */
  readonly order: readonly string[];
  /** Why such a learner could go no further. */
  readonly stuck: string | null;
  readonly trajectory?: readonly TrajectoryPoint[];
}

const TRAJECTORY_POINTS = 200;
// The kernel counts a run's trials in 32 bits.
const MAX_INTERVAL = 2 ** 31;

/** Runs a learner once. */
export function runLearner(
  learner: Learner,
  evidence: Evidence,
  random: Random,
  options: RunLimits & Pick<RunSetup, "stop">,
): Outcome {
  return runLearners(learner, [{ evidence, random, stop: options.stop }], options)[0];
}

/** Runs a learner several times under one theory. The outcomes are those of `runLearner`, sooner. */
export function runLearners(
  learner: Learner,
  setups: readonly RunSetup[],
  { maxSteps, checkEvery = 100, trajectory }: RunLimits,
): Outcome[] {
  readNumber("maxSteps", maxSteps, { min: 1, integer: true });
  readNumber("checkEvery", checkEvery, { min: 1, max: MAX_INTERVAL, integer: true });
  if (setups.some(({ evidence }) => evidence.space !== setups[0].evidence.space)) {
    throw new InputError("Runs that go side by side must be under the same theory.");
  }
  const outcomes: Outcome[] = [];
  let running = setups.map(({ evidence, random, stop }, index) => {
    const points: TrajectoryPoint[] = [];
    return { index, evidence, random, stop, learning: learner.start(evidence, random), points };
  });
  let learnings = running.map(({ learning }) => learning);
  const heard = setups.map(() => 0);
  let spacing = checkEvery;

  for (let steps = 0; running.length > 0; ) {
    if (trajectory && steps % spacing === 0) {
      // A run's length is not known beforehand, so the points are thinned as it goes.
      const thin = running[0].points.length === TRAJECTORY_POINTS;
      for (const run of running) {
        run.points.push(snapshot(run.learning, steps));
        if (thin) run.points = run.points.filter((_, i) => i % 2 === 0);
      }
      if (thin) spacing *= 2;
    }
    const words = Math.min(checkEvery, maxSteps - steps);
    for (let i = 0; i < running.length; i++) {
      heard[i] = running[i].random.binomial(words, running[i].evidence.attended);
    }
    learner.listenTogether(learnings, heard);
    steps += words;

    let anyEnded = false;
    for (const { index, evidence, stop, learning, points } of running) {
      const converged = stop(learning);
      const { commitments } = learning;
      if (!converged && steps < maxSteps && !commitments?.complete && !commitments?.stuck) continue;
      anyEnded = true;
      outcomes[index] = {
        converged,
        steps,
        ...conclude(learner, evidence, learning),
        ...(trajectory && { trajectory: [...points, snapshot(learning, steps)] }),
      };
    }
    if (anyEnded) {
      running = running.filter(({ index }) => !outcomes[index]);
      learnings = running.map(({ learning }) => learning);
    }
  }
  return outcomes;
}

function snapshot({ probabilities }: Learning, step: number): TrajectoryPoint {
  return { step, probabilities: [...probabilities] };
}

function conclude(
  learner: Learner,
  { space }: Evidence,
  { probabilities, commitments }: Learning,
): Omit<Outcome, "converged" | "steps"> {
  // A user's learner with a slip in it must not pass for one that fails to learn.
  if (probabilities.length !== space.size || !probabilities.every((p) => p >= 0 && p <= 1)) {
    throw new InputError(
      `The learner ${learner.name} must keep ${space.size} probabilities from 0 to 1, ` +
        `but has ${[...probabilities].join(", ")}.`,
    );
  }
  const { theory } = space;
  const code = mostProbable(space, probabilities);
  const decided = commitments?.complete ?? true;
  return {
    grammar: decided ? formatGrammar(theory, space.decode(code)) : null,
    probability: decided ? grammarProbability(space, probabilities, code) : null,
    order:
      commitments?.order.map((i) => valueName(theory.parameters[i], probabilities[i] > 0.5)) ?? [],
    stuck: commitments?.stuck ?? null,
  };
}
