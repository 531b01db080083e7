import { analyse, type Contour, formatStructure, parseGrammar, parseWord } from "@ictus/core";
import { having, weightLetters } from "@ictus/core/internal";
import type { System, Typology } from "./typology.js";

/** A word as a system's simplest grammar foots it. */
export interface Example {
  readonly word: string;
  readonly stress: Contour | null;
  readonly structure: string;
}

/**
 * A few words that show a system's pattern: the light word of each length and, if weight matters,
 * a word of about five syllables with a long vowel in each place, and one with a closed syllable.
 */
export function systemExamples(
  { theory, lengths }: Typology,
  system: Pick<System, "grammar">,
): Example[] {
  having("a system", "grammar")(system, "The system");
  const grammar = parseGrammar(theory, system.grammar);
  const example = (length: number, at: number = 0, rime: string = "V"): Example => {
    const shape = Array.from({ length }, (_, i) => (i === at ? rime : "V")).join(".");
    const word = parseWord(shape);
    const parse = analyse(theory, grammar, word);
    const structure = formatStructure(word, parse, parse.heavy && weightLetters(word, parse));
    return { word: shape, stress: parse.stress, structure };
  };
  const shown = lengths.findLast((length) => length <= 5) ?? lengths[0];
  const places = Array.from({ length: shown }, (_, i) => i);
  const usual = example(shown).stress;
  const telling = (rime: string): number | undefined =>
    places.find((at) => example(shown, at, rime).stress !== usual);
  const light = lengths.map((length) => example(length));
  const closedAt = telling("VC") ?? telling("VV");
  if (closedAt === undefined) return light;
  return [
    ...light,
    ...places.map((at) => example(shown, at, "VV")),
    example(shown, closedAt, "VC"),
  ];
}
