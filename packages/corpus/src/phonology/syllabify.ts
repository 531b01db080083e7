import { type Contour, MAX_SYLLABLES, type Rime, type Word } from "@ictus/core";
import { isLongIpa } from "./ipa.js";
import { consonantsOf, type Notation, type Phone } from "./phones.js";
import type { Profile } from "./profile.js";

/** A word's sounds, divided into syllables. */
export interface Syllabified {
  /** The phones, with a dot between syllables: `JH ER0 . R AE1 F`, or `ko.ˈro.na`. */
  readonly syllables: string;
  readonly word: Word;
  readonly contour: Contour;
}

/** Divides phones into syllables. Nothing comes of a word with no vowel, or with too many. */
export type Syllabifier = (phones: readonly Phone[]) => Syllabified | undefined;

/** Divides at the source's marks, and elsewhere gives each syllable its longest legal onset. */
export function syllabifier(profile: Profile, notation: Notation): Syllabifier {
  const { long, onsets, codaOnly, rhotic } = {
    long: new Set(profile.long),
    onsets: new Set(profile.onsets),
    codaOnly: new Set(profile.codaOnly),
    rhotic: new Set(profile.rhotic),
  };
  const isIpa = notation === "ipa";
  const r: Phone = { kind: "consonant", symbol: isIpa ? "ɹ" : "R" };

  /** How many of the consonants between two vowels close the first syllable. */
  const codaLength = (between: readonly Phone[]): number => {
    const mark = between.findIndex((phone) => phone.kind === "boundary");
    if (mark >= 0) return mark;
    const cluster = consonantsOf(between);
    const start = cluster.findIndex((first, i) =>
      i === cluster.length - 1 ? !codaOnly.has(first) : onsets.has(cluster.slice(i).join("+")),
    );
    return start < 0 ? cluster.length : start;
  };

  return (phones) => {
    const vowels: Extract<Phone, { kind: "vowel" }>[] = [];
    const gaps: Phone[][] = [[]];
    for (const phone of phones) {
      if (phone.kind !== "vowel") gaps[vowels.length].push(phone);
      else {
        vowels.push(phone);
        gaps.push(rhotic.has(phone.symbol) ? [r] : []);
      }
    }
    if (vowels.length === 0 || vowels.length > MAX_SYLLABLES) return undefined;
    const word: Rime[] = [];
    const written: string[] = [];
    let contour = "";
    let onset = consonantsOf(gaps[0]);
    vowels.forEach(({ symbol, stress: marked }, i) => {
      const after = consonantsOf(gaps[i + 1]);
      const coda = i === vowels.length - 1 ? after.length : codaLength(gaps[i + 1]);
      // Of several main stresses, the first counts.
      const stress = marked === 1 && contour.includes("1") ? 2 : marked;
      // The r of a rhotic vowel is written only where it has moved on to the next syllable.
      const closing = after.slice(rhotic.has(symbol) ? 1 : 0, coda);
      written.push(
        isIpa
          ? [["", "ˈ", "ˌ"][stress], ...onset, symbol, ...closing].join("").normalize("NFC")
          : [...onset, symbol + stress, ...closing].join(" "),
      );
      word.push({ long: long.has(symbol) || (isIpa && isLongIpa(symbol)), coda });
      contour += stress;
      onset = after.slice(coda);
    });
    return { syllables: written.join(isIpa ? "." : " . "), word, contour };
  };
}
