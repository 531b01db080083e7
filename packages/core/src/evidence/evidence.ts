import { InputError } from "../errors.js";
import type { Random } from "../random.js";
import type { GrammarSpace } from "../theory/space.js";
import type { Theory } from "../theory/theory.js";
import { commonDetail, type StressDetail } from "../words/contour.js";
import { type Amount, countData, type Dataset, type Datum, mergeShapes } from "../words/dataset.js";
import { formatWord, type Word } from "../words/word.js";
import { AliasTable } from "./alias.js";
import { GrammarSet } from "./grammar-set.js";
import { predict } from "./predictions.js";

/** A shape and contour, with the grammars that account for it. */
export interface Observation extends Datum {
  readonly grammars: GrammarSet;
}

/** Which grammars account for each datum of a dataset: all that a domain-general learner sees. */
export class Evidence {
  readonly space: GrammarSpace;
  /** The detail at which data and theory are compared. */
  readonly detail: StressDetail;
  /** The words that learners attend to. */
  readonly data: readonly Observation[];
  /** The monosyllables that were left out. */
  readonly skipped: Amount;
  /** The share of the input that is in `data`. The rest uses up time and causes no update. */
  readonly attended: number;
  /** The different grammar sets in `data`, commonest first. */
  readonly sets: readonly GrammarSet[];
  /** The share of the tokens that each of `sets` has. */
  readonly shares: readonly number[];
  /** @internal */
  readonly sampler: AliasTable;

  constructor(detail: StressDetail, data: readonly Observation[], skipped: readonly Datum[] = []) {
    const { tokens } = countData(data);
    const shares = new Map<GrammarSet, number>();
    for (const datum of data) {
      shares.set(datum.grammars, (shares.get(datum.grammars) ?? 0) + datum.tokens / tokens);
    }
    const sorted = [...shares].sort((a, b) => b[1] - a[1]);
    this.space = data[0].grammars.space;
    this.detail = detail;
    this.data = data;
    this.skipped = countData(skipped);
    this.attended = tokens / (tokens + this.skipped.tokens);
    this.sets = sorted.map(([set]) => set);
    this.shares = sorted.map(([, share]) => share);
    this.sampler = new AliasTable(this.shares);
  }

  /** Hears one word, and gives the grammars that account for it. */
  draw(random: Random): GrammarSet {
    return this.sets[this.sampler.draw(random)];
  }

  /** The grammars that account for every word. */
  perfectGrammars(): GrammarSet {
    const bits = this.sets[0].bits.slice();
    for (const set of this.sets) for (let i = 0; i < bits.length; i++) bits[i] &= set.bits[i];
    return new GrammarSet(this.space, bits);
  }

  /**
   * The share of tokens that grammars drawn from `p` get right, on average. If that is under
   * `floor`, some number under `floor` comes back as soon as this is certain.
   */
  expectedAccuracy(p: Float64Array, floor: number = 0): number {
    let errors = 0;
    for (let i = 0; i < this.sets.length && 1 - errors >= floor; i++) {
      errors += this.shares[i] * (1 - this.sets[i].probability(p));
    }
    return Math.max(0, 1 - errors);
  }
}

/** Settings for `gatherEvidence`. */
export interface EvidenceOptions {
  /** Lets learners attend to monosyllables, as in footnote 9 of Pearl (2011). */
  readonly monosyllables?: boolean | undefined;
}

/** Works out which of a theory's grammars account for each word of a dataset. */
export function gatherEvidence(
  theory: Theory,
  dataset: Dataset,
  { monosyllables }: EvidenceOptions = {},
): Evidence {
  const detail = commonDetail(dataset.detail, theory.detail);
  const shapes = mergeShapes(dataset.data, detail);
  if (!shapes.some(({ word, tokens }) => word.length > 1 && tokens > 0)) {
    throw new InputError(
      `${dataset.name} has no word of two or more syllables, so it says nothing about stress.`,
    );
  }
  const isHeard = ({ word }: Datum): boolean => monosyllables === true || word.length > 1;
  const heard = shapes.filter(isHeard);

  // Merged shapes are sorted, so the contours of one word are neighbours.
  const words: Word[] = [];
  const wordIndexes = heard.map(({ word }, i) => {
    if (i === 0 || formatWord(word) !== formatWord(heard[i - 1].word)) words.push(word);
    return words.length - 1;
  });
  const predictions = predict(theory, words, { detail, monosyllables });
  const data = heard.map((datum, i) => ({
    ...datum,
    grammars: predictions.grammarSet(wordIndexes[i], datum.contour),
  }));
  return new Evidence(
    detail,
    data,
    shapes.filter((datum) => !isHeard(datum)),
  );
}
