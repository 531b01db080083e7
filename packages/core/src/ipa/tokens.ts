import { ACCENTS, JOINER, NON_SYLLABIC, normaliseIpa, SYLLABIC, VOWELS } from "./letters.js";
import type { Stress } from "./phones.js";
import { held } from "./support.js";

/** A letter with its diacritics, or a single mark. Equal tokens are one object. */
export interface Token {
  readonly kind:
    | "vowel"
    | "glide"
    | "syllabic"
    | "consonant"
    | "stress"
    | "dot"
    | "tie"
    | "foreign";
  /** As written, less any accent or macron on a syllable's peak. */
  readonly symbol: string;
  /** What a stress mark says, or an accent if accents are stress. */
  readonly stress: Stress;
  readonly accented: boolean;
  readonly macron: boolean;
}

// Other scripts are refused, since a Cyrillic а would pass for a consonant.
const LETTER = /(?=[\p{sc=Latin}βθχε])[\p{Ll}\p{Lo}]/u;
const DIACRITIC = /(?!\u0361)\p{M}|(?![ˈˌ])\p{Lm}|˞/u;
// Brackets, ties between words and tones say nothing about rimes. Optional sounds are kept.
const IGNORED = /[/[\]()⁽⁾‿˥-˩⁰¹²³⁴-⁹⁻ꜛꜜ↗↘\u00ad\u200b\u200c\u200e\u200f\u2060]/g;
const PROSODY = new RegExp(`[${ACCENTS}\u0304]`, "g");
const MARKS: Readonly<Record<string, Token["kind"]>> = {
  ˈ: "stress",
  ˌ: "stress",
  ".": "dot",
  "-": "dot",
  "\u0361": "tie",
  [JOINER]: "tie",
};

// A list has millions of letters but few different ones, so each is classified once.
const diacritics = new Map<number, boolean>();
const tokens = new Map<string, Token>();
const isDiacritic = (code: number): boolean => DIACRITIC.test(String.fromCharCode(code));
const MAX_REMEMBERED = 100_000;

/** Splits normalised IPA into tokens. */
export function tokenise(written: string): Token[] {
  if (tokens.size > MAX_REMEMBERED) tokens.clear();
  const text = written.replace(IGNORED, "");
  const found: Token[] = [];
  const attaches = (at: number): boolean => {
    const code = text.charCodeAt(at);
    return code >= 0x2b0 && held(diacritics, code, isDiacritic);
  };
  for (let start = 0, end = 1; start < text.length; start = end++) {
    if (MARKS[text[start]] === undefined) {
      // A diacritic with no letter before it, as in ⁿd or ʰt, belongs to the next.
      if (attaches(start) && end < text.length) end++;
      while (attaches(end)) end++;
    }
    found.push(held(tokens, text.slice(start, end), classify));
  }
  return found;
}

function classify(text: string): Token {
  const kind = MARKS[text] ?? segmentKind(text);
  const isPeak = kind === "vowel" || kind === "syllabic" || kind === "glide";
  const prosody = (isPeak && text.match(PROSODY)?.join("")) || "";
  const isMain = text === "ˈ" || prosody.includes("\u0301");
  return {
    kind,
    symbol: isPeak ? text.replace(PROSODY, "") : text,
    stress: isMain ? 1 : text === "ˌ" || prosody.includes("\u0300") ? 2 : 0,
    accented: prosody.replace("\u0304", "") !== "",
    macron: prosody.includes("\u0304"),
  };
}

function segmentKind(text: string): Token["kind"] {
  const letter = text[Number(isDiacritic(text.charCodeAt(0)))] ?? "";
  if (!LETTER.test(letter)) return "foreign";
  if (VOWELS.includes(letter)) return NON_SYLLABIC.test(text) ? "glide" : "vowel";
  return SYLLABIC.test(text) ? "syllabic" : "consonant";
}

/** Whether a token can be a syllable's peak. */
export function isPeak(token: Token | undefined): boolean {
  return token?.kind === "vowel" || token?.kind === "syllabic";
}

/** Whether a text is IPA segments and nothing else. */
export function isIpa(text: string): boolean {
  return tokenise(normaliseIpa(text)).every(({ kind }) => !/^(stress|dot|foreign)$/.test(kind));
}
