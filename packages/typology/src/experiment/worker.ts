// What a worker thread does.

import {
  type Dataset,
  type Evidence,
  gatherEvidence,
  InputError,
  languageEvidence,
  type Outcome,
  Predictions,
  type PredictionTable,
  reachesTarget,
  runLearners,
  type StoppingRule,
  setsEveryParameter,
  type Theory,
} from "@ictus/core";
import { workerData } from "piscina";
import { loadLearner, loadTheory } from "../modules.js";
import { type Design, type RunRecord, runAt, runStream } from "./design.js";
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

/** Some runs of one learner, by their places in the experiment. */
export type Job = readonly number[];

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
const modules = Promise.all([
  loadTheory(references.theory),
  ...references.learners.map(loadLearner),
]);
let predictions: Predictions | undefined;
// The targets of the last job, which for a corpus are those of every job.
let recent = new Map<number, Target>();

function prepareTarget(theory: Theory, index: number): Target {
  const { input } = design;
  if (input.kind === "corpus") {
    return {
      evidence: gatherEvidence(theory, dataset as Dataset, input),
      stop: setsEveryParameter,
    };
  }
  predictions ??= new Predictions(theory, table as PredictionTable);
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
function rounded({ probability, trajectory, ...rest }: Outcome, keepTrajectory: boolean): Outcome {
  const round = (p: number): number => Number(p.toFixed(6));
  return {
    ...rest,
    probability: probability === null ? null : round(probability),
    ...(trajectory &&
      keepTrajectory && {
        trajectory: trajectory.map((at) => ({ ...at, probabilities: at.probabilities.map(round) })),
      }),
  };
}

/** Does a job. An input error comes back as its message, since its class would not survive. */
export async function work(job: Job): Promise<Batch | string> {
  const [theory, ...learners] = await modules;
  const started = performance.now();
  const { checkEvery } = design;
  const runs = job.map((place) => runAt(design, place));
  const { name, maxSteps } = design.learners[runs[0].learner];
  try {
    const targets = new Set(runs.map(({ target }) => target));
    recent = new Map([...targets].map((i) => [i, recent.get(i) ?? prepareTarget(theory, i)]));
    const setups = runs.map(({ target, run }) => ({
      ...(recent.get(target) as Target),
      random: runStream(design, design.targets[target], name, run),
    }));
    const trajectory = runs.some(({ run }) => run <= design.trajectories);
    const outcomes = runLearners(learners[runs[0].learner], setups, {
      maxSteps,
      checkEvery,
      trajectory,
    });
    const records = runs.map(
      ({ target, run }, i): RunRecord => ({
        target: design.targets[target],
        learner: name,
        run,
        ...rounded(outcomes[i], run <= design.trajectories),
      }),
    );
    return { records, seconds: (performance.now() - started) / 1000 };
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
