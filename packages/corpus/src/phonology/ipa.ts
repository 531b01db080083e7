import { InputError } from "@ictus/core";
import { BOUNDARY, MAX_PRONUNCIATION, type Phone, type Stress } from "./phones.js";

/** What a whole word list shows about how to read each of its entries. */
export interface IpaConventions {
  /** The list divides words with dots, so its stress marks are boundaries too. */
  readonly marksSyllables: boolean;
  /** Sequences of vowel letters that are one nucleus even with no mark to say so. */
  readonly diphthongs: ReadonlySet<string>;
}

const VOWEL = /^[aeiouyæøœɶɑɒɐəǝɘɵɛεɜɞɔɤɨʉɯɪʏʊʌɚɝᵻᵿɩɷ]/;
const SYLLABIC = /[\u0329\u030d]/;
/** The marks of a vowel that is not a syllable's peak. */
export const NON_SYLLABIC: RegExp = /[\u032f\u0311]/;
const HIGH = /^[iuyɪʊʏ]/;
// Other scripts are refused, since a Cyrillic а would pass for a consonant.
const LETTER = "(?:(?=[\\p{sc=Latin}βθχε])[\\p{Ll}\\p{Lo}])";
const MARK = "(?:(?![\\u0361\\u035c])\\p{M}|(?![ˈˌ])\\p{Lm}|˞)";
const TOKEN = new RegExp(`[ⁿᵐᵑ]?${LETTER}(?:[\\u0361\\u035c]${LETTER}|${MARK}){0,12}|.`, "gsu");
const SEGMENT = new RegExp(LETTER, "u");
// Brackets, ties between words and tones say nothing about rimes. Optional sounds are kept.
const IGNORED = /[/[\]()⁽⁾‿˥-˩⁰¹²³⁴-⁹⁻ꜛꜜ↗↘\u200b-\u200f]/g;

// A separator, "or", the gap in [a] [b], or a slash that has sounds before it.
const BETWEEN_VARIANTS = /[,;~]|\sor\s|(?<=\])\s*\[|(?<=[^\s/[(]\s?)\//;

/** IPA in one spelling: decomposed, with the usual keyboard stand-ins replaced. */
export function normaliseIpa(text: string): string {
  return text.normalize("NFD").replaceAll(":", "ː").replaceAll("g", "ɡ");
}

/** Splits IPA into segments (a letter with its diacritics) and single marks. */
export function ipaTokens(text: string): string[] {
  return normaliseIpa(text).match(TOKEN) ?? [];
}

/** Whether a text is IPA segments and nothing else. */
export function isIpa(text: string): boolean {
  return ipaTokens(text).every((token) => SEGMENT.test(token));
}

/** Reads an IPA transcription: the first, if several are given. */
export function readIpa(text: string, conventions: IpaConventions): Phone[] {
  if (text.length > MAX_PRONUNCIATION) throw new InputError(`over ${MAX_PRONUNCIATION} characters`);
  const [first] = text.split(BETWEEN_VARIANTS);
  const marked = first.includes("ˈ") ? first : first.replace(/['’]/g, "ˈ");
  const plain = marked.replace(IGNORED, "").trim();
  // In "t aɪ m", spaces divide segments, so vowels written together are one nucleus.
  const spaced = /\S \S+ \S/.test(plain) && plain.split(" ").every(isOneSound);
  const divided = conventions.marksSyllables || plain.includes(".");
  const tokens = ipaTokens(plain);
  const phones: Phone[] = [];
  let stress: Stress = 0;
  let open = false; // Whether the last phone is a vowel that may still take a second part.
  let apart = false;
  tokens.forEach((token, i) => {
    const last = phones.at(-1);
    if (/^\s$/.test(token)) apart = true;
    else if (token === "." || token === "-") {
      phones.push(BOUNDARY);
    } else if (token === "ˈ" || token === "ˌ") {
      stress = token === "ˈ" ? 1 : 2;
      open = false;
      if (divided && !dotSinceVowel(phones)) phones.push(BOUNDARY);
    } else if (!SEGMENT.test(token)) throw new InputError(`"${token}" is not IPA`);
    else {
      const glide = NON_SYLLABIC.test(token);
      const vowel = VOWEL.test(token);
      const joins =
        vowel &&
        open &&
        last?.kind === "vowel" &&
        (glide
          ? divided || !(HIGH.test(token) && isPeak(tokens, i + 1))
          : !apart && (spaced || divided || conventions.diphthongs.has(last.symbol + token)));
      if (joins) phones[phones.length - 1] = { ...last, symbol: last.symbol + token };
      else if ((vowel && !glide) || SYLLABIC.test(token)) {
        phones.push({ kind: "vowel", symbol: token, stress });
        stress = 0;
      } else {
        const consonant: Phone = { kind: "consonant", symbol: token.replaceAll("ː", "") };
        // A long consonant closes one syllable and opens the next.
        phones.push(...(token.includes("ː") ? [consonant, consonant] : [consonant]));
      }
      open = vowel;
      apart = false;
    }
  });
  if (stress !== 0) throw new InputError("a stress mark has no vowel after it");
  return phones;
}

/** Whether an IPA nucleus is long by its own marks: a length sign, or two vowels. */
export function isLongIpa(symbol: string): boolean {
  return symbol.includes("ː") || [...symbol].filter((letter) => VOWEL.test(letter)).length > 1;
}

function isOneSound(text: string): boolean {
  const segments = ipaTokens(text).filter((token) => SEGMENT.test(token));
  return segments.length <= 3 && new Set(segments.map((each) => VOWEL.test(each))).size <= 1;
}

function isPeak(tokens: readonly string[], from: number): boolean {
  const next = tokens.slice(from, from + 3).find((token) => SEGMENT.test(token)) ?? "";
  return VOWEL.test(next) && !NON_SYLLABIC.test(next);
}

function dotSinceVowel(phones: readonly Phone[]): boolean {
  return phones.findLast((phone) => phone.kind !== "consonant")?.kind !== "vowel";
}
