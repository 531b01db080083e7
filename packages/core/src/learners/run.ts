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

/** The limits of one run. */
export interface RunOptions {
  readonly stop: StoppingRule;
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

/** Runs a learner once. */
export function runLearner(
  learner: Learner,
  evidence: Evidence,
  random: Random,
  { stop, maxSteps, checkEvery = 100, trajectory }: RunOptions,
): Outcome {
  readNumber("maxSteps", maxSteps, { min: 1, integer: true });
  readNumber("checkEvery", checkEvery, { min: 1, integer: true });
  const learning = learner.start(evidence, random);
  let steps = 0;
  let converged = false;
  let points: TrajectoryPoint[] = [];
  let spacing = checkEvery;
  const record = (): void => {
    points.push({ step: steps, probabilities: [...learning.probabilities] });
  };

  while (!converged && steps < maxSteps) {
    if (trajectory && steps % spacing === 0) {
      record();
      // A run's length is not known beforehand, so the points are thinned as it goes.
      if (points.length > TRAJECTORY_POINTS) {
        points = points.filter((_, i) => i % 2 === 0);
        spacing *= 2;
      }
    }
    const words = Math.min(checkEvery, maxSteps - steps);
    learning.listen(evidence.attended < 1 ? random.binomial(words, evidence.attended) : words);
    steps += words;
    converged = stop(learning);
    const { commitments } = learning;
    if (commitments && (commitments.complete || commitments.stuck)) break;
  }
  if (trajectory) record();
  return {
    converged,
    steps,
    ...conclude(learner, evidence, learning),
    ...(trajectory && { trajectory: points }),
  };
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
