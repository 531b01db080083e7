import type { Word } from "../words/word.js";
import type { Parse } from "./theory.js";

const MARKS: Readonly<Record<string, string>> = { "0": "", "1": "ˈ", "2": "ˌ" };

/**
 * Writes a parse as linguists do: `σ (ˈσ σ) ⟨σ⟩`. Pass `syllables` to have something else in
 * place of each σ.
 */
export function formatStructure(word: Word, parse: Parse, syllables?: readonly string[]): string {
  const parts = word.map((_, i) => MARKS[parse.stress?.[i] ?? "0"] + (syllables?.[i] ?? "σ"));
  for (const { first, last } of parse.feet ?? []) {
    parts[first] = `(${parts[first]}`;
    parts[last] = `${parts[last]})`;
  }
  if (parse.extrametrical !== undefined) {
    parts[parse.extrametrical] = `⟨${parts[parse.extrametrical]}⟩`;
  }
  return parts.join(" ");
}

/** H or L for each syllable, or S throughout where the grammar is blind to weight. */
export function weightLetters(word: Word, parse: Parse): string[] {
  return word.map((_, i) => (parse.heavy ? (parse.heavy[i] ? "H" : "L") : "S"));
}
