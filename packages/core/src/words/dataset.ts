import { type Contour, reduceContour, type StressDetail } from "./contour.js";
import type { PartOfSpeech } from "./part-of-speech.js";
import { formatWord, type Word } from "./word.js";

/** A word, or all the words of one shape, with the contour that it is heard with. */
export interface Datum {
  readonly word: Word;
  readonly contour: Contour;
  /** How often it is heard. */
  readonly tokens: number;
  /** How many different words it stands for. */
  readonly types: number;
  /** How the word is written, where the datum is one real word. */
  readonly spelling?: string;
  readonly pos?: PartOfSpeech | undefined;
}

/** Words with contours and frequencies: a corpus, or an artificial language. */
export interface Dataset {
  readonly name: string;
  readonly detail: StressDetail;
  /** Monosyllables are kept here, so that their share of the input is known. */
  readonly data: readonly Datum[];
}

/** So much data, counted both ways: every occurrence of a word, and each word once. */
export interface Amount {
  readonly tokens: number;
  readonly types: number;
}

/** The tokens and types of some data, added up. */
export function countData(data: readonly Amount[]): Amount {
  return {
    tokens: data.reduce((sum, datum) => sum + datum.tokens, 0),
    types: data.reduce((sum, datum) => sum + datum.types, 0),
  };
}

/** One datum for each shape and contour at `detail`, in an order that ignores the input's. */
export function mergeShapes(data: readonly Datum[], detail: StressDetail): Datum[] {
  const merged = new Map<string, Datum>();
  for (const { word, contour: heard, tokens, types } of data) {
    const contour = reduceContour(heard, detail);
    const key = `${String(word.length).padStart(2)} ${formatWord(word)} ${contour}`;
    const before = merged.get(key);
    merged.set(key, {
      word,
      contour,
      tokens: tokens + (before?.tokens ?? 0),
      types: types + (before?.types ?? 0),
    });
  }
  return [...merged].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, datum]) => datum);
}
