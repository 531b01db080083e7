import type { Contour, Dataset, Datum, PartOfSpeech, Word } from "@ictus/core";

/** Who was speaking, around which child, and in which file. What is not known is absent. */
export interface Context {
  readonly file?: string | undefined;
  readonly speaker?: string | undefined;
  readonly child?: string | undefined;
  /** The child's age. */
  readonly months?: number | undefined;
}

/** A word without its regular inflection. */
export interface Stem {
  readonly spelling: string;
  readonly word: Word;
  readonly contour: Contour;
}

/** So many of a word's tokens, in one context and with one tag. */
export interface Use {
  readonly context: Context;
  readonly tokens: number;
  readonly pos?: PartOfSpeech | undefined;
  readonly stem?: Stem | undefined;
}

/** A datum whose tokens are broken down. */
export interface UsedDatum extends Datum {
  readonly uses?: readonly Use[];
}

/** A dataset of those. */
export interface UsedDataset extends Dataset {
  readonly data: readonly UsedDatum[];
}
