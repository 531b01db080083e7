// Compatibility, as in section 5.1 of Pearl (2011): the share of the data that a grammar generates.
import type { Evidence } from "../evidence/evidence.js";
import type { GrammarSet } from "../evidence/grammar-set.js";
import { formatGrammar } from "../theory/notation.js";
import type { GrammarCode } from "../theory/space.js";
import { simplestFirst } from "../theory/space.js";
import type { StressDetail } from "../words/contour.js";
import { type Amount, countData } from "../words/dataset.js";
import { formatWord } from "../words/word.js";
import { roundingError, shareOf } from "./amount.js";

/** How well one grammar fits the data. `tokens` and `types` are shares, from 0 to 1. */
export interface GrammarScore extends Amount {
  readonly code: GrammarCode;
  readonly grammar: string;
  /** How many grammars account for more tokens. */
  readonly betterByTokens: number;
  /** How many grammars account for more types. */
  readonly betterByTypes: number;
  /** Grammars that account for exactly the same words share this number, counted from 1. */
  readonly tie: number;
  /** How many grammars share it, this one included. */
  readonly tied: number;
}

/** How well every grammar of a theory fits a dataset. */
export interface Scores {
  /** The detail at which contours were compared. */
  readonly detail: StressDetail;
  /** The words that were scored. */
  readonly scored: Amount;
  /** The monosyllables that were left out. */
  readonly skipped: Amount;
  /** The shares that no grammar can pass, since a grammar gives each word shape one contour. */
  readonly ceiling: Amount;
  /** Best first: by tokens, then by types. Within a tie, the fewest parameters on come first. */
  readonly grammars: readonly GrammarScore[];
}

/** Scores and ranks every grammar by the tokens and the types that it accounts for. */
export function scoreGrammars(evidence: Evidence): Scores {
  const { space, detail, skipped } = evidence;
  const scored = countData(evidence.data);
  const ties = findTies(evidence);
  const [tokens, types] = (["tokens", "types"] as const).map((unit) =>
    rank(ties, unit, scored[unit]),
  );
  const best = [...ties.keys()].sort(
    (a, b) =>
      tokens[a].better - tokens[b].better ||
      types[a].better - types[b].better ||
      simplestFirst(ties[a].codes[0], ties[b].codes[0]),
  );
  const grammars = best.flatMap((t, place) =>
    ties[t].codes.map((code) => ({
      code,
      grammar: formatGrammar(space.theory, space.decode(code)),
      tokens: tokens[t].share,
      types: types[t].share,
      betterByTokens: tokens[t].better,
      betterByTypes: types[t].better,
      tie: place + 1,
      tied: ties[t].codes.length,
    })),
  );
  return { detail, scored, skipped, ceiling: findCeiling(evidence, scored), grammars };
}

/** Grammars that the data cannot tell apart, with the counts that they account for. */
interface Tie extends Amount {
  readonly codes: readonly GrammarCode[];
}

// Each grammar set in turn splits the ties so far into the grammars inside it and those outside.
function findTies({ space, data }: Evidence): Tie[] {
  const amounts = new Map<GrammarSet, Amount>();
  for (const { grammars, tokens, types } of data) {
    const before = amounts.get(grammars) ?? { tokens: 0, types: 0 };
    if (tokens + types === 0) continue;
    amounts.set(grammars, { tokens: before.tokens + tokens, types: before.types + types });
  }
  const ties = [{ codes: space.codes.toSorted(simplestFirst), tokens: 0, types: 0 }];
  for (const [set, { tokens, types }] of amounts) {
    for (let t = 0, known = ties.length; t < known; t++) {
      const tie = ties[t];
      let inside = 0;
      for (const code of tie.codes) if (set.has(code)) inside++;
      if (inside === 0) continue;
      if (inside < tie.codes.length) {
        ties.push({ ...tie, codes: tie.codes.filter((code) => !set.has(code)) });
        tie.codes = tie.codes.filter((code) => set.has(code));
      }
      tie.tokens += tokens;
      tie.types += types;
    }
  }
  return ties;
}

function rank(
  ties: readonly Tie[],
  unit: keyof Amount,
  total: number,
): { share: number; better: number }[] {
  const ranks = ties.map(() => ({ share: 0, better: 0 }));
  let [passed, level, better] = [0, total, 0];
  for (const t of [...ties.keys()].sort((a, b) => ties[b][unit] - ties[a][unit])) {
    if (level - ties[t][unit] > roundingError(total)) [level, better] = [ties[t][unit], passed];
    ranks[t] = { share: total > 0 ? level / total : 0, better };
    passed += ties[t].codes.length;
  }
  return ranks;
}

function findCeiling({ data }: Evidence, scored: Amount): Amount {
  const commonest = new Map<string, Amount>();
  for (const { word, tokens, types } of data) {
    const shape = formatWord(word);
    const before = commonest.get(shape) ?? { tokens: 0, types: 0 };
    commonest.set(shape, {
      tokens: Math.max(before.tokens, tokens),
      types: Math.max(before.types, types),
    });
  }
  return shareOf(countData([...commonest.values()]), scored);
}
