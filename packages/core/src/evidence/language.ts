import { InputError, unknownName } from "../errors.js";
import { readNumber } from "../numbers.js";
import { formatGrammar } from "../theory/notation.js";
import type { GrammarCode } from "../theory/space.js";
import type { Contour } from "../words/contour.js";
import { formatRime, type Word } from "../words/word.js";
import { Evidence, type Observation } from "./evidence.js";
import type { Predictions } from "./predictions.js";

/** How an artificial language is spoken. By default all words are equally likely, and right. */
export interface Speech {
  /** The share of words that are heard with another of the contours that the theory allows them. */
  readonly noise?: number | undefined;
  /** The relative frequency of each rime, such as `{ VV: 2 }`. A rime not named has 1. */
  readonly rimeFrequencies?: Readonly<Record<string, number>> | undefined;
  /** The relative frequency of each word length, all its words together. Name every length. */
  readonly lengthFrequencies?: Readonly<Record<string, number>> | undefined;
}

/** The evidence from a speaker of one grammar: the words of two or more syllables that it parses. */
export function languageEvidence(
  predictions: Predictions,
  code: GrammarCode,
  speech: Speech = {},
): Evidence {
  const { words, contours, detail } = predictions.table;
  const noise = readNumber("Noise", speech.noise ?? 0, { min: 0, max: 1, openMax: true });
  const frequencies = wordFrequencies(words, speech);
  const data: Observation[] = [];
  predictions.trim();
  words.forEach((word, w) => {
    const right = predictions.contour(code, w);
    if (right === null || word.length < 2 || frequencies[w] === 0) return;
    const say = (contour: Contour, share: number): void => {
      const grammars = predictions.grammarSet(w, contour);
      data.push({ word, contour, tokens: frequencies[w] * share, types: share, grammars });
    };
    const wrong =
      noise > 0 ? contours[w].filter((c): c is Contour => c !== null && c !== right) : [];
    say(right, wrong.length > 0 ? 1 - noise : 1);
    for (const contour of wrong) say(contour, noise / wrong.length);
  });
  if (data.length === 0) {
    const { space } = predictions;
    throw new InputError(
      `The grammar ${formatGrammar(space.theory, space.decode(code))} parses no word of two or ` +
        "more syllables that can be heard, so there is nothing to learn from. Allow more words.",
    );
  }
  return new Evidence(detail, data);
}

/** How often each word is said, relative to the others. */
export function wordFrequencies(words: readonly Word[], speech: Speech): number[] {
  const { rimeFrequencies, lengthFrequencies } = speech;
  if (!rimeFrequencies && !lengthFrequencies) return words.map(() => 1);
  const rimes = [...new Set(words.flat().map(formatRime))];
  const lengths = [...new Set(words.map(({ length }) => String(length)))];
  checkFrequencies("rime", rimeFrequencies, rimes);
  checkFrequencies("word length", lengthFrequencies, lengths);
  const unnamed = lengths.filter((n) => lengthFrequencies && !(n in lengthFrequencies));
  if (unnamed.length > 0) {
    throw new InputError(`Give every word length a frequency. Missing: ${unnamed.join(", ")}.`);
  }

  const weights = words.map((word) =>
    word.reduce((product, rime) => product * (rimeFrequencies?.[formatRime(rime)] ?? 1), 1),
  );
  // Rime frequencies share out each length's tokens, and leave the lengths' own shares alone.
  const counts: number[] = [];
  const totals: number[] = [];
  words.forEach(({ length }, w) => {
    counts[length] = (counts[length] ?? 0) + 1;
    totals[length] = (totals[length] ?? 0) + weights[w];
  });
  return words.map(({ length }, w) =>
    weights[w] === 0
      ? 0
      : ((lengthFrequencies?.[length] ?? counts[length]) * weights[w]) / totals[length],
  );
}

function checkFrequencies(kind: string, given: Speech["rimeFrequencies"], known: string[]): void {
  for (const [name, frequency] of Object.entries(given ?? {})) {
    if (!known.includes(name)) throw unknownName(kind, name, known);
    readNumber(`The frequency of ${kind} ${name}`, frequency, { min: 0, max: 1e12 });
  }
}
