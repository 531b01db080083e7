import type { Contour, Word } from "@ictus/core";
import { type Divided, type Notation, writeSyllables } from "@ictus/core/internal/ipa";

/** A word's sounds, divided into syllables. */
export interface Syllabified {
  /** The phones, with a dot between syllables: `JH ER0 . R AE1 F`, or `ko.ˈro.na`. */
  readonly syllables: string;
  readonly word: Word;
  readonly contour: Contour;
}

/** A divided word with its syllables written out. */
export function written({ syllables, word, contour }: Divided, notation: Notation): Syllabified {
  return { syllables: writeSyllables(syllables, notation), word, contour };
}
