// What the page asks of a built-in theory. Any of it can take seconds, so a worker does it.
import {
  type AnyTheory,
  findConflict,
  formatGrammar,
  formatWord,
  parseGrammar,
  type StressDetail,
} from "@ictus/core";
import type { Input } from "@ictus/typology";
import { describeGrammar } from "@ictus/typology/internal/portable";
import { type Fit, fitOf } from "../../analysis/fit.js";
import { runTrial, type Trial, type TrialResult } from "../../analysis/run.js";
import {
  type Analysis,
  analyseTarget,
  type Subject,
  solve,
  typologyFor,
} from "../../analysis/target.js";
import { type Packed, unpack } from "../../model/packed.js";

/** Each job's question and answer. */
export interface Jobs {
  analyse: [Subject, Analysis];
  /** The fewest words that no grammar gets right together. */
  conflict: [Packed, { words: { word: string; contours: readonly string[] }[]; smallest: boolean }];
  /** A grammar that gives a language, or else the nearest. */
  match: [
    { words: Packed; grammar: string | undefined },
    { grammar: string; expressed: boolean; exact: boolean },
  ];
  describe: [
    { grammar: string; detail: StressDetail; input?: Input | undefined },
    { description: string; system: string },
  ];
  fit: [{ grammar: string; words: Packed }, Fit];
  learn: [Trial, TrialResult];
}

type Work = {
  readonly [Name in keyof Jobs]: (
    theory: AnyTheory,
    question: Jobs[Name][0],
    onStep: (steps: number) => void,
  ) => Jobs[Name][1];
};

export const WORK: Work = {
  analyse: analyseTarget,
  conflict(theory, packed) {
    const { words = [], smallest = true } = findConflict(theory, unpack(packed)) ?? {};
    return {
      words: words.map(({ word, contours }) => ({ word: formatWord(word), contours })),
      smallest,
    };
  },
  match(theory, { words, grammar: suggested }) {
    const { grammar, nearest } = solve(theory, unpack(words), suggested);
    return {
      grammar: formatGrammar(theory, grammar),
      expressed: !nearest,
      exact: nearest?.exact ?? true,
    };
  },
  describe: (theory, { grammar, detail, input }) => ({
    description: describeGrammar(theory, parseGrammar(theory, grammar), detail),
    system: typologyFor(theory, input).systemOf(grammar).id,
  }),
  fit: (theory, { grammar, words }) => fitOf(theory, parseGrammar(theory, grammar), unpack(words)),
  learn: runTrial,
};
