import { InputError, unknownName } from "../errors.js";

/** What a syllable contributes to stress: its vowel's length and its closing consonants. */
export interface Rime {
  readonly long: boolean;
  /** How many consonants follow the vowel. */
  readonly coda: number;
}

/** A word is its rimes, from left to right. */
export type Word = readonly Rime[];

/** The most syllables that a word may have. */
export const MAX_SYLLABLES = 32;

/** The most words that an artificial language may have: all lengths from 2 to 9 fit. */
export const MAX_WORDS = 30_000;

const RIME = /^C*(VV?)(C*)$/;
const RIME_NAMES = ["V", "VC", "VV", "VVC"];

/** Reads a word shape such as `V.VC.VV`, in any letter case. Onsets (`CVC`) are ignored. */
export function parseWord(shape: string): Word {
  const syllables = shape.trim().split(".");
  if (syllables.length > MAX_SYLLABLES) {
    throw new InputError(`A word may have ${MAX_SYLLABLES} syllables, not ${syllables.length}.`);
  }
  return syllables.map((syllable) => {
    if (syllable.trim() === "") {
      throw new InputError(`The word "${shape}" has an empty syllable. Write it like V.VC.VV.`);
    }
    const match = RIME.exec(syllable.trim().toUpperCase());
    if (!match) throw unknownName("rime", syllable, RIME_NAMES);
    return { long: match[1].length === 2, coda: match[2].length };
  });
}

/** Writes a rime with one C for each coda consonant. */
export function formatRime(rime: Rime): string {
  return (rime.long ? "VV" : "V") + "C".repeat(rime.coda);
}

/** Writes a word's shape, as `parseWord` reads it. */
export function formatWord(word: Word): string {
  return word.map(formatRime).join(".");
}

/** The word in the papers' four rime classes, V, VC, VV and VVC: any coda is one C. */
export function rimeClasses(word: Word): Word {
  return word.map(({ long, coda }) => ({ long, coda: Math.min(coda, 1) }));
}

/** Every word of the given lengths over V, VC and VV, shortest first. */
export function allWords(lengths: readonly number[]): Word[] {
  const rimes = parseWord("V.VC.VV");
  const sorted = [...new Set(lengths)].sort((a, b) => a - b);
  if (sorted.length === 0 || sorted.some((length) => !Number.isInteger(length) || length < 1)) {
    throw new InputError("Word lengths must be whole numbers of syllables, from 1.");
  }
  if (sorted.reduce((sum, length) => sum + rimes.length ** length, 0) > MAX_WORDS) {
    throw new InputError(
      `These lengths give more than the limit of ${MAX_WORDS} words. Use at most 9 syllables.`,
    );
  }
  const ofLength = (length: number): Word[] =>
    length === 0 ? [[]] : ofLength(length - 1).flatMap((w) => rimes.map((rime) => [...w, rime]));
  return sorted.flatMap(ofLength);
}

/** Reads word lengths such as `3-6` or `2,4-5`. */
export function parseLengths(text: string): number[] {
  const lengths = text.split(",").flatMap((part) => {
    const match = /^\s*(\d\d?)\s*(?:[-–]\s*(\d\d?)\s*)?$/.exec(part);
    const [from, to] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
    if (!(from >= 1 && to >= from)) {
      throw new InputError(`Word lengths look like 3-6 or 2,4-5, shortest first, not "${text}".`);
    }
    return Array.from({ length: to - from + 1 }, (_, i) => from + i);
  });
  return [...new Set(lengths)].sort((a, b) => a - b);
}
