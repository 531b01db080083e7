// What learners made of a corpus, which has no target to succeed or fail on.
import {
  allWords,
  analyse,
  type Grammar,
  gatherEvidence,
  parseGrammar,
  reduceContour,
  type StressDetail,
  scoreGrammars,
  type Theory,
} from "@ictus/core";
import type { RunRecord } from "../experiment/design.js";
import type { Results } from "../results/folder.js";
import { describeSystem } from "../systems/describe.js";
import { median, wilson } from "./measures.js";

/** The runs of one learner that ended with one grammar, or with none. */
export interface GrammarReached {
  readonly learner: string;
  /** Null for runs that left a parameter unset. */
  readonly grammar: string | null;
  readonly runs: number;
  /** Of the learner's runs; `share_low` and `share_high` bound a 95% interval. */
  readonly share: number;
  readonly share_low: number;
  readonly share_high: number;
  readonly median_steps: number | null;
  /** The median probability that the learner gave the grammar. */
  readonly probability: number | null;
  /** The grammar's compatibility with the words of two or more syllables. */
  readonly tokens: number | null;
  readonly types: number | null;
  readonly description: string | null;
  /** Why the learner could go no further. */
  readonly stuck: string | null;
}

/** The runs of one learner that set the same values in the same order. */
export interface SettingOrder {
  readonly learner: string;
  readonly order: readonly string[];
  /** Whether those were all the values that it had to set. */
  readonly converged: boolean;
  readonly runs: number;
}

/** The grammars that each learner reached, commonest first. Scores and words need the theory. */
export function grammarsReached({ runs, dataset }: Results, theory?: Theory): GrammarReached[] {
  const scores = theory && dataset && scoreGrammars(gatherEvidence(theory, dataset));
  const scoreOf = new Map(scores?.grammars.map((score) => [score.grammar, score]));
  const descriptions = new Map<string | null, string>();
  for (const grammar of new Set(runs.map((run) => run.grammar))) {
    if (grammar === null || !scores) continue;
    descriptions.set(
      grammar,
      describeGrammar(theory, parseGrammar(theory, grammar), scores.detail),
    );
  }
  return groups(runs, ({ learner }) => learner).flatMap((own) =>
    commonest(own, ({ grammar, stuck }) => `${grammar} ${stuck}`).map((alike): GrammarReached => {
      const { learner, grammar, stuck } = alike[0];
      const { rate = 0, low = 0, high = 1 } = wilson(alike.length, own.length) ?? {};
      const score = grammar === null ? undefined : scoreOf.get(grammar);
      return {
        learner,
        grammar,
        runs: alike.length,
        share: rate,
        share_low: low,
        share_high: high,
        median_steps: median(alike.map(({ steps }) => steps)),
        probability: median(alike.flatMap(({ probability }) => probability ?? [])),
        tokens: score?.tokens ?? null,
        types: score?.types ?? null,
        description: descriptions.get(grammar) ?? null,
        stuck,
      };
    }),
  );
}

/** The orders in which each learner set its parameters, commonest first. */
export function settingOrders({ runs }: Results): SettingOrder[] {
  const committed = new Set(runs.flatMap((run) => (run.order.length > 0 ? [run.learner] : [])));
  return groups(runs, ({ learner }) => learner)
    .filter(([{ learner }]) => committed.has(learner))
    .flatMap((own) => commonest(own, ({ order }) => order.join()))
    .map((alike) => {
      const { learner, order, converged } = alike[0];
      return { learner, order, converged, runs: alike.length };
    });
}

/** A grammar's stress pattern in words, saying no more than data of this detail can show. */
export function describeGrammar(theory: Theory, grammar: Grammar, detail: StressDetail): string {
  const words = allWords([2, 3, 4, 5, 6]);
  const contours = words.map((word) => {
    const { stress } = analyse(theory, grammar, word);
    return stress === null ? null : reduceContour(stress, detail);
  });
  // Main stress alone does not show the feet.
  const describe = detail === "main" ? undefined : theory.describe?.bind(theory);
  return describeSystem({ ...theory, detail, describe }, grammar, words, contours);
}

function groups(runs: readonly RunRecord[], keyOf: (run: RunRecord) => string): RunRecord[][] {
  const found = new Map<string, RunRecord[]>();
  for (const run of runs) if (!found.get(keyOf(run))?.push(run)) found.set(keyOf(run), [run]);
  return [...found.values()];
}

function commonest(runs: readonly RunRecord[], keyOf: (run: RunRecord) => string): RunRecord[][] {
  return groups(runs, keyOf).sort((a, b) => b.length - a.length);
}
