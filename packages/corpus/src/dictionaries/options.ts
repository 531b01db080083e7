import { aText, type Checks, oneOf } from "@ictus/core/internal";
import { checkVowelPairs } from "@ictus/core/internal/ipa";

/** How to read a word list, where it does not show that itself. With no header, columns are "1", "2", … */
export interface Columns {
  /** The spelling. By default `word` or the like, or the one column that has words. */
  readonly wordColumn?: string;
  /** The pronunciation. By default `ipa` or the like, or the one column that has stress marks. */
  readonly ipaColumn?: string;
  /** The frequency. By default `count`, `frequency` or the like; `none` counts each word once. */
  readonly countColumn?: string;
  /** The stress, where the pronunciation does not mark it: a contour such as `010`. */
  readonly stressColumn?: string;
  /** Makes `stressColumn` the number of the stressed syllable, counted from this edge. */
  readonly stressFrom?: "left" | "right";
  /** The sheet of a workbook that has several. */
  readonly sheet?: string;
  /** The mark between the thousands of a count, where `1.200` could be a fraction. */
  readonly thousands?: "dot" | "comma";
  /** The rows to take, where a `language` column names several languages; or `all`. */
  readonly language?: string;
  /**
   * Vowel pairs that the list leaves open are `one` syllable, `two`, or two but for those listed:
   * `["doubled", "closing", "ie"]`.
   */
  readonly vowelPairs?: "one" | "two" | readonly string[];
}

/** What each of those options may be. */
export const COLUMN_CHECKS: Checks<Columns> = {
  wordColumn: aText,
  ipaColumn: aText,
  countColumn: aText,
  stressColumn: aText,
  stressFrom: oneOf("left", "right"),
  sheet: aText,
  thousands: oneOf("dot", "comma"),
  language: aText,
  vowelPairs: checkVowelPairs,
};
