import {
  type Amount,
  type AnyGrammar,
  type AnyTheory,
  type Dataset,
  type Datum,
  formatWord,
  type StressDetail,
} from "@ictus/core";
import { analystOf, atCommonDetail, byWord, countData, reduceContour } from "@ictus/core/internal";

/** How many wrong words are kept to show. */
const SHOWN = 5;

/** How well one grammar fits the words of two or more syllables. `tokens` and `types` are shares. */
export interface Fit extends Amount {
  readonly detail: StressDetail;
  /** How many words there are, and how many it gets wrong. In a corpus each contour counts. */
  readonly words: number;
  readonly wrong: number;
  /** The commonest of those, or in a language the shortest. */
  readonly examples: readonly WrongWord[];
}

export interface WrongWord {
  readonly word: string;
  readonly heard: readonly string[];
  /** Null for no parse. */
  readonly given: string | null;
  /** Its share of the tokens. */
  readonly share: number;
}

export function fitOf(theory: AnyTheory, grammar: AnyGrammar, dataset: Dataset): Fit {
  const analyst = analystOf(theory);
  const evidence = analyst.gather(atCommonDetail(theory, dataset));
  const { data, detail } = evidence;
  const accounted = evidence.accountedBy(grammar);
  const right = new Set(data.filter((_, i) => accounted[i]));
  // In a language any one of a word's contours will do.
  const words: Datum[][] = evidence.variable ? byWord(data) : data.map((datum) => [datum]);
  const isRight = (ways: readonly Datum[]): boolean => ways.some((way) => right.has(way));
  const [whole, part] = [countData(data), countData(words.filter(isRight).flat())];
  const wrong = words
    .filter((ways) => !isRight(ways))
    .map((ways) => ({ ways, share: countData(ways).tokens / whole.tokens }));
  if (!evidence.variable) wrong.sort((a, b) => b.share - a.share);
  return {
    detail,
    tokens: part.tokens / whole.tokens,
    types: part.types / (whole.types || 1),
    words: words.length,
    wrong: wrong.length,
    examples: wrong.slice(0, SHOWN).map(({ ways, share }) => {
      const { stress } = analyst.parse(grammar, ways[0].word);
      return {
        word: formatWord(ways[0].word),
        heard: ways.map(({ contour }) => contour),
        given: stress === null ? null : reduceContour(stress, detail),
        share,
      };
    }),
  };
}
