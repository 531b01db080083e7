import type { Contour, StressDetail } from "../words/contour.js";
import type { Word } from "../words/word.js";

/** A setting, on or off, for each parameter. A sub-parameter is off while its parent is. */
export type Grammar<Name extends string = string> = Readonly<Record<Name, boolean>>;

/** One binary choice in a theory. */
export interface Parameter<Name extends string = string> {
  readonly name: Name;
  /** Names for its two values, where the literature has them. Give them to all or to none. */
  readonly values?: { readonly on: string; readonly off: string };
  /** An earlier parameter that must be on for this one to play any part. */
  readonly parent?: Name;
}

/** The syllables `first` to `last`, counted from 0, of which `head` is the strong one. */
export interface Foot {
  readonly first: number;
  readonly last: number;
  readonly head: number;
}

/** What a grammar makes of a word. Only `stress` matters to learners; the rest is for readers. */
export interface Parse {
  /** Null where the grammar has no parse. */
  readonly stress: Contour | null;
  /** From left to right. */
  readonly feet?: readonly Foot[];
  readonly extrametrical?: number | undefined;
  /** Which syllables are heavy. Absent where the grammar is blind to weight. */
  readonly heavy?: readonly boolean[] | undefined;
  /** Why there is no parse. */
  readonly reason?: string;
}

/** A parametric theory of word stress: data and one function. */
export interface Theory<Name extends string = string> {
  readonly name: string;
  readonly parameters: readonly Parameter<Name>[];
  /** What its contours record. */
  readonly detail: StressDetail;
  /** Grammars with names of their own, each as a comma list. */
  readonly named?: Readonly<Record<string, string>>;
  /** Why a combination of values is ruled out, or nothing if it is legal. */
  illegal?(grammar: Grammar<Name>): string | undefined;
  parse(grammar: Grammar<Name>, word: Word): Parse;
  /** Stands in for `parse` on one-syllable words, in experiments that let learners hear them. */
  parseMonosyllable?(grammar: Grammar<Name>, word: Word): Parse;
  /** The grammar's feet and weight in a phonologist's words. */
  describe?(grammar: Grammar<Name>): string;
}

/** Gives a theory's functions the types of its own parameter names. */
export function defineTheory<const Name extends string>(theory: Theory<Name>): Theory<Name> {
  return theory;
}
