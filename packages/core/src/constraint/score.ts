// Rankings are too many to score one by one, so the best are searched for.
import { rankTies, type ScoreOptions, type Scores, type Tie, totals } from "../analysis/score.js";
import { groupBy } from "../collections.js";
import { InputError } from "../errors.js";
import { namedGrammar } from "../theory.js";
import { type Amount, countData } from "../words/dataset.js";
import type { ConstraintEvidence } from "./evidence/evidence.js";
import { readGrammar, valuesFor, writeGrammar } from "./notation.js";
import { bestRankings, type Prizes } from "./search/best.js";
import type { ConstraintGrammar } from "./theory.js";

// The other measure is given so little weight that it only breaks ties.
const TIE_BREAK = 1e-10;

export function scoreBest(
  evidence: ConstraintEvidence,
  { rankBy = "tokens", top = 10, include = [] }: ScoreOptions,
): Scores {
  const { theory } = evidence.tableaux;
  if (theory.model === "hg" && include.length === 0) {
    throw new InputError(
      "Ictus searches for the best rankings, not weights. Name the weights to score, or learn them with maxent.",
    );
  }
  const facts = totals(evidence);
  const ties = new Map<string, Tie>();
  const add = (grammar: ConstraintGrammar): Tie => {
    const right = evidence.accountedBy(grammar);
    const [key, text] = [right.map(Number).join(""), writeGrammar(theory, grammar)];
    const tie = ties.get(key) ?? {
      ...countData(evidence.data.filter((_, i) => right[i])),
      grammars: [{ grammar: text }],
    };
    ties.set(key, tie);
    return tie;
  };

  // Every ranking that scores more than this has been found.
  const search = (unit: keyof Amount, wanted: number): { floor: number; proved: boolean } => {
    if (theory.model === "hg") return { floor: Number.POSITIVE_INFINITY, proved: false };
    const results = evidence.readings.map((reading) => {
      const { found, exhausted } = bestRankings(prizesOf(reading, unit, facts.scored), wanted);
      const scores = found.map(
        ({ top }) =>
          add({
            model: "ot",
            values: valuesFor(top, theory.constraints.length),
            heavy: reading.heavy,
          })[unit],
      );
      const { proved } = found[0];
      return {
        floor: exhausted ? 0 : proved ? scores[scores.length - 1] : Number.POSITIVE_INFINITY,
        proved,
      };
    });
    return {
      floor: Math.max(...results.map(({ floor }) => floor)),
      proved: results.every(({ proved }) => proved),
    };
  };
  const other = rankBy === "tokens" ? "types" : "tokens";
  const first = search(rankBy, top);
  const isSame = evidence.data.every(({ tokens, types }) => tokens === types);
  const floors = {
    [rankBy]: first.floor,
    [other]: isSame ? first.floor : search(other, top).floor,
  } as Record<keyof Amount, number>;
  const searched = new Set(ties.values());

  const named = groupBy(
    include.map((text) => readGrammar(theory, namedGrammar(theory, text))),
    add,
  );
  const ranked = rankTies([...ties.values()], facts.scored, rankBy);
  const isSure = (unit: keyof Amount, tie: Tie): boolean => tie[unit] >= floors[unit];
  const grammars = ranked.flatMap((score, place) => {
    const tie = [...ties.values()].find(
      ({ grammars }) => grammars[0].grammar === score.grammar,
    ) as Tie;
    const isListed = searched.has(tie) && place < top && (!first.proved || isSure(rankBy, tie));
    const texts =
      named.get(tie)?.map((grammar) => writeGrammar(theory, grammar)) ??
      (isListed ? [score.grammar] : []);
    return [...new Set(texts)].map((grammar, _, all) => ({
      ...score,
      grammar,
      tied: all.length,
      betterByTokens: isSure("tokens", tie) ? score.betterByTokens : null,
      betterByTypes: isSure("types", tie) ? score.betterByTypes : null,
    }));
  });
  return { ...facts, search: first.proved ? "best" : "cut short", grammars };
}

/** What each contour of each tableau is worth, by one measure and then the other. */
export function prizesOf(
  { data }: ConstraintEvidence,
  unit: keyof Amount,
  total: Amount,
): Prizes[] {
  const other = unit === "tokens" ? "types" : "tokens";
  const prizes = [...groupBy(data, ({ form }) => form)].map(([form, own]) => {
    const amount = countData(own);
    return {
      form,
      worth: amount[unit] / (total[unit] || 1) + (TIE_BREAK * amount[other]) / (total[other] || 1),
    };
  });
  return [
    ...groupBy(
      prizes.filter(({ worth }) => worth > 0),
      ({ form }) => form.tableau,
    ).values(),
  ];
}
