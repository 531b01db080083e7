import {
  type AnyGrammar,
  type AnyTheory,
  analyse,
  type Dataset,
  type Datum,
  formatStructure,
  formatWord,
  type Speech,
  type Target,
  type Word,
} from "@ictus/core";
import { analystOf, byWord, groupBy, speaker, weightLetters } from "@ictus/core/internal";
import type { Example, Typology } from "@ictus/typology";

const MOST_SAMPLED = 12;

/** A word as a grammar foots it, with why it has no parse if it has none. */
export interface Footed extends Example {
  readonly reason?: string | undefined;
}

export function foot(theory: AnyTheory, grammar: AnyGrammar, word: Word): Footed {
  const parse = analyse(theory, grammar, word);
  const structure = formatStructure(word, parse, parse.heavy && weightLetters(word, parse));
  return { word: formatWord(word), stress: parse.stress, structure, reason: parse.reason };
}

/**
 * A few of a language's own words, each with all its contours: the lightest of each length, and
 * those of about five syllables with a single heavy one.
 */
export function sampleWords({ data }: Dataset): Datum[][] {
  const words = byWord(data).filter(([{ word }]) => word.length > 1);
  const heavies = ([{ word }]: Datum[]): number => word.filter((r) => r.long || r.coda > 0).length;
  const lengths = [...groupBy(words, ([{ word }]) => word.length)];
  const [, middling] = lengths.findLast(([length]) => length <= 5) ?? lengths[0];
  const chosen = new Set([
    ...lengths.map(([, own]) => own.reduce((a, b) => (heavies(b) < heavies(a) ? b : a))),
    ...middling.filter((ways) => heavies(ways) === 1).reverse(),
    ...(words.length <= MOST_SAMPLED ? words : []),
  ]);
  return [...chosen].slice(0, MOST_SAMPLED);
}

/** The language of a grammar, as an experiment on the theory's own systems speaks it. */
export function spokenBy(typology: Typology, grammar: AnyGrammar, speech: Speech): Target {
  const { theory, words } = typology;
  const analyst = analystOf(theory);
  const system = typology.systemOf(grammar);
  const contours = system.contours();
  // Noise gives a word the contours that other systems give it.
  const rivals = speech.noise ? analyst.systems(words).contours : [];
  return {
    id: system.id,
    name: "This grammar's language",
    source: theory.name,
    detail: analyst.detail,
    data: speaker(words, rivals, speech)((w) => contours[w]),
  };
}
