import {
  type AnyTheory,
  type Dataset,
  formatGrammar,
  formatWord,
  gatherEvidence,
  InputError,
  parseGrammar,
  scoreGrammars,
} from "@ictus/core";
import { grammarsReached, type Results } from "@ictus/typology";
import type { CorpusReport, Ranking } from "../report.js";
import { findTrajectories } from "./trajectories.js";

/** The data, ranking, endings and trajectories of an experiment on a corpus. */
export function prepareCorpus(
  results: Results,
  dataset: Dataset,
  theory: AnyTheory | undefined,
  target: string | undefined,
): CorpusReport {
  if (!theory && target !== undefined) {
    throw new InputError("To mark a target, give the theory's module too, with --theory.");
  }
  return {
    detail: dataset.detail,
    shapes: dataset.data.map(({ word, contour, tokens, types }) => {
      return { word: formatWord(word), contour, tokens, types };
    }),
    ...(theory && { ranking: rank(theory, dataset, target) }),
    endings: grammarsReached(results).map(({ learner, grammar, stuck, runs }) => {
      return { learner, grammar, stuck, runs };
    }),
    trajectories: findTrajectories(results, theory),
  };
}

function rank(theory: AnyTheory, dataset: Dataset, target: string | undefined): Ranking {
  const { grammars, ceiling } = scoreGrammars(gatherEvidence(theory, dataset));
  const write = (text: string): string => formatGrammar(theory, parseGrammar(theory, text));
  const names = Object.keys(theory.named ?? {});
  const chosen = target ?? names.at(0);
  const grammar = chosen === undefined ? undefined : write(chosen);
  return {
    grammars: grammars.map((score) => ({
      grammar: score.grammar,
      tokens: score.tokens,
      types: score.types,
      better_by_tokens: score.betterByTokens,
      better_by_types: score.betterByTypes,
    })),
    ceiling,
    ...(grammar && {
      target: { name: names.find((name) => write(name) === grammar) ?? "target", grammar },
    }),
  };
}
