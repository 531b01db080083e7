// What a whole list shows about the marks that have more than one use.
import { isHabit } from "./support.js";
import type { Token } from "./tokens.js";

/** How a list writes. */
export interface Habits {
  /** Acute is main stress and grave secondary. Otherwise they are tones. */
  readonly accentsAreStress: boolean;
  /** Otherwise a macron is a tone. */
  readonly macronIsLength: boolean;
  /** So an untied `tʃ` is two consonants. */
  readonly tiesAffricates: boolean;
  /** So a stress mark is a boundary even directly before a vowel. */
  readonly dotsSyllables: boolean;
}

// Not ts, dz or pf, which many languages have as clusters. Those are onsets if words begin so.
const AFFRICATE = /^(?:[tʈ]\p{M}*(?:[ʃɕʂ]|s\u030c)|[dɖ]\p{M}*(?:[ʒʑʐ]|z\u030c))/u;

/** Whether two consonants spell an affricate that is commonly written without its tie. */
export function isAffricate(first: Token, second: Token | undefined): boolean {
  return (
    second?.kind === "consonant" &&
    "tdʈɖ".includes(first.symbol[0]) &&
    AFFRICATE.test(first.symbol.replace("ː", "") + second.symbol)
  );
}

/** The habits of a list, from the tokens of its entries. */
export function findHabits(entries: readonly (readonly Token[])[]): Habits {
  let [accented, tonal, macrons, tied, untied, dotted] = [0, 0, 0, 0, 0, 0];
  for (const tokens of entries) {
    let [accents, acutes, others, marks, macron, dot] = [0, 0, 0, 0, 0, 0];
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i];
      if (token.kind === "consonant") {
        if (isAffricate(token, tokens[i + 1])) untied++;
        else if (tokens[i + 1]?.kind === "tie" && tokens[i + 2]?.kind === "consonant") tied++;
      } else if (token.kind === "dot") dot = 1;
      else if (token.kind === "stress") marks++;
      else if (token.accented) {
        accents = 1;
        if (token.stress === 1) acutes++;
        else if (token.stress === 0) others++;
      }
      if (token.macron) macron = 1;
    }
    accented += accents;
    // Stress is marked once in a word, and in one way.
    if (accents > 0 && (marks > 0 || acutes > 1 || others > 0)) tonal++;
    macrons += macron;
    dotted += dot;
  }
  const hasTones = isHabit(tonal, accented - tonal);
  return {
    accentsAreStress: !hasTones,
    macronIsLength: !(hasTones && isHabit(accented, macrons)),
    tiesAffricates: isHabit(tied, untied),
    dotsSyllables: 2 * dotted > entries.length,
  };
}
