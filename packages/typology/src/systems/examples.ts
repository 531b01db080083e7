import { type Contour, formatStructure, formatWord, weightLetters } from "@ictus/core";
import type { System, Typology } from "./enumerate.js";

/** A word as a system's simplest grammar foots it. */
export interface Example {
  readonly word: string;
  readonly stress: Contour | null;
  readonly structure: string;
}

/**
 * A few words that show a system's pattern: the light word of each length and, if weight matters,
 * a word of about five syllables with a long vowel in each place.
 */
export function systemExamples(
  { theory, predictions, lengths }: Typology,
  system: System,
): Example[] {
  const grammar = predictions.space.decode(system.codes[0]);
  const shown = lengths.findLast((length) => length <= 5) ?? lengths[0];
  const examples = predictions.table.words.flatMap((word) => {
    const longs = word.filter(({ long }) => long).length;
    if (word.some(({ coda }) => coda > 0) || longs > Number(word.length === shown)) return [];
    const parse = theory.parse(grammar, word);
    const structure = formatStructure(word, parse, parse.heavy && weightLetters(word, parse));
    return [{ light: longs === 0, word: formatWord(word), stress: parse.stress, structure }];
  });
  const light = examples.filter((example) => example.light);
  const heavy = examples.filter((example) => !example.light).reverse();
  const usual = light[lengths.indexOf(shown)].stress;
  return [...light, ...(heavy.some(({ stress }) => stress !== usual) ? heavy : [])].map(
    ({ word, stress, structure }) => ({ word, stress, structure }),
  );
}
