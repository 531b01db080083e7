import { createRequire } from "node:module";
import { type Dataset, type Datum, InputError, reduceContour } from "@ictus/core";
import type { Provenance } from "../datasets/stored.js";
import {
  type Lexicon,
  type LexiconOptions,
  openLexicon,
  type Pronunciation,
} from "../dictionaries/lexicon.js";
import { type CountOptions, countWords, type WordCounts } from "../transcripts/index.js";
import { compareText } from "../transcripts/words/spelling.js";
import { describeInput } from "./provenance.js";

/** Whose words to count. */
export type Selection = Omit<CountOptions, "knows" | "hash">;

/** Transcripts, and whose words to take from them. */
export interface CorpusPart extends Selection {
  readonly paths: readonly string[];
}

/** A word of a corpus. */
export interface CorpusWord extends Datum, Pronunciation {
  readonly spelling: string;
}

/** A word with no pronunciation. */
export interface MissingWord {
  readonly word: string;
  readonly count: number;
}

/** Syllabified, stressed and counted words, the commonest first. */
export interface Corpus extends Dataset {
  readonly data: readonly CorpusWord[];
  /** The words that are not in `data`, the commonest first. */
  readonly missing: readonly MissingWord[];
  /** What was read from each part's transcripts. Look here for `problems`. */
  readonly counts: readonly WordCounts[];
  readonly notes: readonly string[];
  readonly provenance: Provenance;
}

/** Counts the words of transcripts, and gives each its syllables, rimes and stress. */
export async function buildCorpus(
  paths: readonly string[],
  options: Selection & LexiconOptions = {},
): Promise<Corpus> {
  const corpus = await buildFromParts([{ ...options, paths }], options);
  // The rules may change between releases. A recipe's table is rebuilt instead, so it has no version.
  const { name, version } = createRequire(import.meta.url)("../../package.json");
  return { ...corpus, provenance: [["made with", `${name} ${version}`], ...corpus.provenance] };
}

/** Builds one corpus from several sets of transcripts, each with its own choice of speakers. */
export async function buildFromParts(
  parts: readonly CorpusPart[],
  options: LexiconOptions = {},
): Promise<Corpus> {
  const lexicon = await openLexicon(options);
  const counts: WordCounts[] = [];
  const totals = new Map<string, number>();
  let added = 0;
  for (const part of parts) {
    const counted = await countWords(part.paths, { ...part, knows: lexicon.lists, hash: true });
    counts.push(counted);
    for (const [form, count] of counted.words) {
      const words = unlink(form, lexicon);
      added += (words.length - 1) * count;
      for (const word of words) totals.set(word, (totals.get(word) ?? 0) + count);
    }
  }
  const data: CorpusWord[] = [];
  const missing: MissingWord[] = [];
  for (const [word, count] of [...totals].sort(([a, m], [b, n]) => n - m || compareText(a, b))) {
    const found = lexicon.lookUp(word);
    if (!found) missing.push({ word, count });
    else {
      const contour = reduceContour(found.contour, lexicon.detail);
      data.push({ ...found, contour, tokens: count, types: 1 });
    }
  }
  if (data.length === 0) {
    const some = missing.slice(0, 5).map(({ word }) => word);
    throw new InputError(
      some.length > 0
        ? `No word has a pronunciation (${some.join(", ")}). Give a --dictionary for this language.`
        : "No words were counted. Check the choice of speakers and ages, or try --speakers all.",
    );
  }
  const lacking = missing.reduce((sum, { count }) => sum + count, 0);
  const provenance: Provenance = [
    ...lexicon.provenance,
    ["missing", `${lacking} tokens of ${missing.length} words`],
    ...parts.flatMap((part, i) => describeInput(part, counts[i])),
  ];
  const { detail } = lexicon;
  const notes = [...lexicon.notes];
  if (added > 0)
    notes.push(`Tokens added by splitting phrases linked with _: ${added.toLocaleString("en")}.`);
  return { name: "corpus", detail, data, missing, counts, notes, provenance };
}

// A longer run of letters is the alphabet, or a word being spelled.
const MAX_INITIALS = 4;

// In CHAT, _ links words that are still separate: a_lot_of is not a three-syllable word. The form
// stays whole where it is one word by other evidence: good_night, choo_choo, t_v.
function unlink(form: string, lexicon: Lexicon): string[] {
  if (!form.includes("_") || lexicon.lists(form)) return [form];
  const pieces = form.split("_");
  const stressOf = (words: readonly string[]): string =>
    reduceContour(words.map((word) => lexicon.lookUp(word)?.contour).join(""), "binary");
  const solid = pieces.join("");
  const isOneWord =
    new Set(pieces).size === 1 ||
    (pieces.length <= MAX_INITIALS && pieces.every((piece) => /^.('s)?$/u.test(piece))) ||
    // The stresses must agree, or oh_man would be the surname Ohman.
    (lexicon.lists(solid) && stressOf([solid]) === stressOf(pieces));
  return isOneWord && lexicon.lookUp(form) ? [form] : pieces;
}
