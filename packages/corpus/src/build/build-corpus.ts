import { createRequire } from "node:module";
import { type Dataset, type Datum, InputError, reduceContour } from "@ictus/core";
import { aListOf, aText, checkOptions, pickOptions } from "@ictus/core/internal";
import type { Provenance } from "../datasets/stored.js";
import {
  LEXICON_CHECKS,
  type LexiconOptions,
  openLexicon,
  type Pronunciation,
} from "../dictionaries/lexicon.js";
import { countWords, type Selection, type WordCounts } from "../transcripts/index.js";
import { SELECTION_CHECKS } from "../transcripts/options.js";
import { compareText } from "../transcripts/words/spelling.js";
import { describeInput } from "./provenance.js";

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
  aListOf(aText)(paths, "The paths of buildCorpus");
  checkOptions("buildCorpus", options, { ...SELECTION_CHECKS, ...LEXICON_CHECKS });
  const corpus = await buildFromParts(
    [{ ...pickOptions(options, SELECTION_CHECKS), paths }],
    pickOptions(options, LEXICON_CHECKS),
  );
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
  for (const { paths, ...selection } of parts) {
    const counted = await countWords(paths, { ...selection, lexicon, hash: true });
    if (!lexicon.language && selection.language === undefined && counted.mainLanguages.length > 1) {
      throw new InputError(
        `The transcripts are in ${counted.mainLanguages.join(", ")}. Which is the dictionary's? Choose with --language.`,
      );
    }
    counts.push(counted);
    for (const [word, count] of counted.words) totals.set(word, (totals.get(word) ?? 0) + count);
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
  const { detail, notes } = lexicon;
  return { name: "corpus", detail, data, missing, counts, notes, provenance };
}
