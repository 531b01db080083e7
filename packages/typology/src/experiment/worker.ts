// The entry point of a worker thread.

import {
  type Dataset,
  type Evidence,
  gatherEvidence,
  InputError,
  languageEvidence,
  type Outcome,
  Predictions,
  type PredictionTable,
  Random,
  reachesTarget,
  runLearner,
  type StoppingRule,
  setsEveryParameter,
} from "@ictus/core";
import { workerData } from "piscina";
import { loadLearner, loadTheory } from "../modules.js";
import type { Design, RunRecord } from "./design.js";
import type { Plan } from "./plan.js";

/** What a worker is given once. */
export interface WorkerSetup {
  readonly design: Design;
  readonly references: Plan["references"];
  /** For a typology: the predictions, and a grammar for each target. */
  readonly table?: PredictionTable;
  readonly codes?: readonly number[];
  readonly dataset?: Dataset;
}

/** Some runs of one learner on one target. */
export interface Job {
  readonly learner: number;
  readonly target: number;
  readonly runs: number[];
}

/** Runs that have finished together, and the time that they took. */
export interface Batch {
  readonly records: readonly RunRecord[];
  readonly seconds: number;
}

interface Target {
  readonly evidence: Evidence;
  readonly stop: StoppingRule;
}

const { design, references, table, codes, dataset }: WorkerSetup = workerData;
const theory = await loadTheory(references.theory);
const learners = await Promise.all(references.learners.map(loadLearner));
const predictions = table && new Predictions(theory, table);
let current: { index: number; target: Target } | undefined;

function prepareTarget(index: number): Target {
  const { input } = design;
  if (input.kind === "corpus") {
    return {
      evidence: gatherEvidence(theory, dataset as Dataset, input),
      stop: setsEveryParameter,
    };
  }
  const speak = (noise?: number): Evidence =>
    languageEvidence(predictions as Predictions, (codes as number[])[index], { ...input, noise });
  // Learners hear the noise, and are judged on the language without it.
  const clean = speak();
  return {
    evidence: input.noise ? speak(input.noise) : clean,
    stop: reachesTarget(clean, input.threshold),
  };
}

// Six digits are plenty to read, and keep the stored results small.
function rounded({ probability, trajectory, ...rest }: Outcome): Outcome {
  const round = (p: number): number => Number(p.toFixed(6));
  return {
    ...rest,
    probability: probability === null ? null : round(probability),
    ...(trajectory && {
      trajectory: trajectory.map((at) => ({ ...at, probabilities: at.probabilities.map(round) })),
    }),
  };
}

/** Does a job. An input error comes back as its message, since its class would not survive. */
export default function work(job: Job): Batch | string {
  const started = performance.now();
  const { seed, checkEvery, input } = design;
  const { name, maxSteps } = design.learners[job.learner];
  const target = design.targets[job.target];
  try {
    if (current?.index !== job.target) {
      current = { index: job.target, target: prepareTarget(job.target) };
    }
    const { evidence, stop } = current.target;
    const records = job.runs.map((run): RunRecord => {
      // A corpus gives the same runs whatever its file is called.
      const random = new Random(seed, input.kind === "corpus" ? "corpus" : target, name, run);
      const options = { stop, maxSteps, checkEvery, trajectory: run <= design.trajectories };
      const outcome = runLearner(learners[job.learner], evidence, random, options);
      return { target, learner: name, run, ...rounded(outcome) };
    });
    return { records, seconds: (performance.now() - started) / 1000 };
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
