// The figures of Jarosz & Nazarov (2019), for comparison only: nothing is computed from them.
import type { Summary } from "../statistics/summary.js";

/** A learner's column of the slides' results table. */
export interface PublishedResult extends Partial<Summary> {
  readonly learner: string;
  /** The cap on data points in the slides' runs. */
  readonly maxSteps: number;
  /** The same counts over the systems that StressTyp2 attests. */
  readonly attested?: Partial<Summary>;
}

/** The results table of Jarosz & Nazarov (2019), with 10 runs on each of 280 systems. */
export const JAROSZ_NAZAROV_RESULTS: readonly PublishedResult[] = [
  {
    learner: "edpl",
    maxSteps: 100_000,
    converged: 2644,
    systems_any: 268,
    systems_all: 255,
    median_steps: 200,
    min_steps: 100,
    max_steps: 15_700,
    somers_d: 0.045,
    attested: { systems_any: 43, systems_all: 42 },
  },
  {
    learner: "npl",
    maxSteps: 10_000_000,
    converged: 21,
    systems_any: 3,
    systems_all: 2,
    median_steps: 200_000,
    min_steps: 4400,
    max_steps: 9_999_900,
    somers_d: 0.998,
    attested: { systems_any: 3 },
  },
  {
    learner: "npl:batch=5",
    maxSteps: 10_000_000,
    converged: 176,
    systems_any: 25,
    systems_all: 10,
    median_steps: 70_000,
    min_steps: 400,
    max_steps: 9_000_000,
    somers_d: 0.813,
    attested: { systems_any: 9 },
  },
  {
    learner: "npl:batch=10",
    maxSteps: 10_000_000,
    converged: 148,
    systems_any: 24,
    systems_all: 12,
    median_steps: 4100,
    min_steps: 700,
    max_steps: 9_999_900,
    somers_d: 0.865,
    attested: { systems_any: 9 },
  },
  // The slides set the baseline no cap, and give no counts since it always converges.
  { learner: "random", maxSteps: 10_000_000, median_steps: 700, min_steps: 100, max_steps: 30_000 },
];

/** Pairs of a number of grammars and how many systems have that many. */
export const SYSTEMS_BY_GRAMMARS: readonly (readonly [number, number])[] = [
  [330, 2],
  [122, 2],
  [32, 8],
  [16, 16],
  [9, 4],
  [8, 4],
  [6, 18],
  [4, 40],
  [3, 8],
  [2, 94],
  [1, 84],
];

/** The figures on the other slides. */
export const OTHER_FIGURES = {
  systems: 280,
  attested: 46,
  languagesBeyond: 0.2,
  never: { all: 12, silentFeet: 10, longVowels: 2, attested: 3, byNpl: 0 },
  notAlways: { all: 13, silentFeet: 10, weightInsensitive: 3, attested: 1 },
  antepenultimateRuns: 9,
} as const;
