import { InputError } from "../errors.js";
import { checkStress, tryParse } from "../theory/analyse.js";
import { type GrammarCode, type GrammarSpace, grammarSpace } from "../theory/space.js";
import type { Theory } from "../theory/theory.js";
import { type Contour, reduceContour, type StressDetail } from "../words/contour.js";
import type { Word } from "../words/word.js";
import { mapGrammars } from "./consulted.js";
import { emptyBits, GrammarSet } from "./grammar-set.js";
import { Interner } from "./interner.js";

/** The most grammars times words that Ictus takes: 16 parameters on 1,080 words fit. */
export const MAX_PARSES = 75_000_000;

/** What every grammar does with every word, as plain data that can pass between threads. */
export interface PredictionTable {
  readonly words: readonly Word[];
  readonly detail: StressDetail;
  /** For each word, the contours that some grammar gives it. Null, for no parse, comes first. */
  readonly contours: readonly (readonly (Contour | null)[])[];
  /** Grammars that treat all the words alike share a row: an index into `contours` for each word. */
  readonly rows: readonly Uint16Array[];
  /** The row of each combination of parameters, or -1 if it is illegal. */
  readonly rowOf: Int32Array;
}

/** How words are parsed for `predict`. */
export interface PredictOptions {
  /** The detail to compare at; the theory's own by default. */
  readonly detail?: StressDetail;
  /** Parses one-syllable words as the theory does for a learner that attends to them. */
  readonly monosyllables?: boolean | undefined;
}

const CACHE_BYTES = 2 ** 27;

/** The contour that each grammar gives each word, worked out once. */
export class Predictions {
  readonly space: GrammarSpace;
  readonly table: PredictionTable;
  #sets: (GrammarSet | undefined)[][] = [];
  #interner = new Interner<GrammarSet>();
  #bytes = 0;
  readonly #members: GrammarCode[][];

  constructor(theory: Theory, table: PredictionTable) {
    this.space = grammarSpace(theory);
    this.table = table;
    this.#members = table.rows.map(() => []);
    table.rowOf.forEach((row, code) => {
      if (row >= 0) this.#members[row].push(code);
    });
  }

  /** The contour that a grammar gives the word at an index, or null for no parse. */
  contour(code: GrammarCode, word: number): Contour | null {
    const { contours, rows, rowOf } = this.table;
    return contours[word][rows[rowOf[code]][word]];
  }

  /** The grammars that give the word at an index this contour. Equal sets are one object. */
  grammarSet(word: number, contour: Contour): GrammarSet {
    const index = this.table.contours[word].indexOf(contour);
    this.#sets[word] ??= [];
    this.#sets[word][index + 1] ??= this.#gather(word, index);
    return this.#sets[word][index + 1] as GrammarSet;
  }

  /**
   * Lets the sets go if they take more than `bytes`. Call it between bodies of evidence, never
   * within one: its equal sets must be one object, or its draws would depend on what came before.
   */
  trim(bytes: number = CACHE_BYTES): void {
    if (this.#bytes > bytes) [this.#sets, this.#interner, this.#bytes] = [[], new Interner(), 0];
  }

  #gather(word: number, index: number): GrammarSet {
    const bits = emptyBits(this.space);
    this.table.rows.forEach((row, r) => {
      if (row[word] === index) for (const code of this.#members[r]) bits[code >> 5] |= 1 << code;
    });
    return this.#interner.get(bits, () => {
      this.#bytes += bits.byteLength;
      return new GrammarSet(this.space, bits);
    });
  }
}

/** Parses every word with every grammar. */
export function predict(
  theory: Theory,
  words: readonly Word[],
  { detail = theory.detail, monosyllables }: PredictOptions = {},
): Predictions {
  const space = grammarSpace(theory);
  if (space.codes.length * words.length > MAX_PARSES) {
    throw new InputError(
      `${space.codes.length} grammars on ${words.length} words is past the limit of ` +
        `${MAX_PARSES} parses. Use fewer parameters, or fewer or shorter words.`,
    );
  }
  const contours = words.map((): (Contour | null)[] => [null]);
  const indexes = words.map(() => new Map<Contour | null, number>([[null, 0]]));
  const rows: Uint16Array[] = [];
  const interner = new Interner<number>();

  const rowsByCode = mapGrammars(space, (grammar) => {
    const row = new Uint16Array(words.length);
    for (let w = 0; w < words.length; w++) {
      const stress = tryParse(theory, grammar, words[w], monosyllables).stress;
      let index = indexes[w].get(stress);
      if (index === undefined) {
        const contour = reduceContour(checkStress(theory, grammar, words[w], stress), detail);
        index = contours[w].indexOf(contour);
        if (index < 0) index = contours[w].push(contour) - 1;
        indexes[w].set(stress, index);
      }
      row[w] = index;
    }
    return interner.get(row, () => rows.push(row) - 1);
  });
  const rowOf = Int32Array.from(space.legal, (legal, code) =>
    legal ? Number(rowsByCode.get(code & space.active[code])) : -1,
  );
  return new Predictions(theory, { words, detail, contours, rows, rowOf });
}
