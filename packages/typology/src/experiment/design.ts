import { InputError, type Outcome, Random, type SettingValues, type Speech } from "@ictus/core";

/** A learner as an experiment runs it. */
export interface LearnerDesign {
  readonly name: string;
  readonly settings: SettingValues;
  readonly maxSteps: number;
}

/** Learners hear an artificial language for each target system, until they reach it. */
export interface TypologyInput extends Speech {
  readonly kind: "typology";
  readonly lengths: readonly number[];
  /** The expected accuracy that convergence needs. */
  readonly threshold: number;
}

/** Learners hear one dataset, until they have set every parameter or run out of words. */
export interface CorpusInput {
  readonly kind: "corpus";
  readonly monosyllables: boolean;
  /** The hash of the dataset's shapes and counts. */
  readonly sha256: string;
}

/** All that decides an experiment's runs, as plain data. Equal designs give equal runs. */
export interface Design {
  readonly theory: string;
  readonly parameters: readonly string[];
  readonly input: TypologyInput | CorpusInput;
  readonly learners: readonly LearnerDesign[];
  /** How many runs each learner makes on each target. */
  readonly runs: number;
  readonly seed: number;
  readonly checkEvery: number;
  /** How many of those runs, from the first, keep their trajectories. */
  readonly trajectories: number;
  /** The hashes of the user's theory and learner modules, by the names that they define. */
  readonly modules: Readonly<Record<string, string>>;
  /** System ids, or the dataset's name. */
  readonly targets: readonly string[];
}

/** One run and how it ended. */
export interface RunRecord extends Outcome {
  readonly target: string;
  readonly learner: string;
  /** From 1. */
  readonly run: number;
}

/** The `index`th of `count` even parts of an experiment, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** The whole of an experiment, as a shard. */
export const WHOLE: Shard = { index: 1, count: 1 };

/** Reads a shard written as `2/8`. */
export function parseShard(text: string): Shard {
  const [, index, count] = (/^\s*(\d{1,7})\s*\/\s*(\d{1,7})\s*$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InputError(`A shard is I/N with I from 1 to N, such as 2/8, not "${text}".`);
}

/** How many runs the whole experiment has. */
export function countRuns({ learners, targets, runs }: Design): number {
  return learners.length * targets.length * runs;
}

// Runs are numbered by learner, then target, then run. A shard takes every Nth, so that it gets an
// even part of each learner's work, however their costs differ.

/** The places of a shard's runs in the experiment's fixed order. */
export function shardPlaces(design: Design, { index, count }: Shard): number[] {
  const places: number[] = [];
  for (let place = index - 1; place < countRuns(design); place += count) places.push(place);
  return places;
}

/** The learner and target, as indexes, and the run number at a place. */
export function runAt(
  { targets, runs }: Design,
  place: number,
): { learner: number; target: number; run: number } {
  const cell = Math.floor(place / runs);
  return {
    learner: Math.floor(cell / targets.length),
    target: cell % targets.length,
    run: (place % runs) + 1,
  };
}

/** A function that gives a run's place, or NaN if the design has no such run. */
export function placer({ learners, targets, runs }: Design): (record: RunRecord) => number {
  const learnerAt = new Map(learners.map(({ name }, i) => [name, i]));
  const targetAt = new Map(targets.map((target, i) => [target, i]));
  return ({ learner, target, run }) => {
    const cell = Number(learnerAt.get(learner)) * targets.length + Number(targetAt.get(target));
    return run >= 1 && run <= runs ? cell * runs + run - 1 : Number.NaN;
  };
}

/** Runs in the experiment's fixed order. */
export function inOrder(design: Design, records: readonly RunRecord[]): RunRecord[] {
  const placeOf = placer(design);
  return records
    .map((record) => ({ record, place: placeOf(record) }))
    .sort((a, b) => a.place - b.place)
    .map(({ record }) => record);
}

/** A run's random stream. It depends on the seed, target, learner and run number alone. */
export function runStream(
  { seed, input }: Design,
  target: string,
  learner: string,
  run: number,
): Random {
  // A corpus gives the same runs whatever its file is called.
  return new Random(seed, input.kind === "corpus" ? "corpus" : target, learner, run);
}
