// A corpus as rows, and as the files that are stored.
import { type Dataset, mergeShapes } from "@ictus/core";
import { having } from "@ictus/core/internal";
import { aCorpus, aDataset } from "../datasets/options.js";
import { type Provenance, shapeCells, writeStored } from "../datasets/stored.js";
import type { Corpus } from "./build-corpus.js";

/** A word of a built corpus, as it is printed and stored. */
export interface WordRow {
  readonly word: string;
  readonly syllables: string;
  /** In the four classes V, VC, VV and VVC. */
  readonly rimes: string;
  readonly stress: string;
  readonly count: number;
  /** How many consonants close each syllable: `0 0 2`. */
  readonly codas: string;
  readonly source: string;
  /** The listed words that it was derived from. */
  readonly base: string;
}

/** All the words of one shape and contour. */
export interface ShapeRow {
  readonly rimes: string;
  readonly stress: string;
  readonly tokens: number;
  readonly types: number;
  readonly codas: string;
}

/** The columns of a built corpus, in order. */
export const WORD_COLUMNS: readonly (keyof WordRow)[] = [
  "word",
  "syllables",
  "rimes",
  "stress",
  "count",
  "codas",
  "source",
  "base",
];

/** The columns of a shape table, in order. */
export const SHAPE_COLUMNS: readonly (keyof ShapeRow)[] = [
  "rimes",
  "stress",
  "tokens",
  "types",
  "codas",
];

/** A row for each word, the commonest first. */
export function wordRows(corpus: Corpus): WordRow[] {
  aCorpus(corpus, "What wordRows and formatCorpus take");
  return corpus.data.map(({ spelling, syllables, word, contour, tokens, source, bases }) => ({
    word: spelling,
    syllables,
    ...shapeCells(word),
    stress: contour,
    count: tokens,
    source,
    base: bases.join(" "),
  }));
}

/** A row for each shape and contour, the shortest first. It holds no words. */
export function shapeRows(dataset: Dataset): ShapeRow[] {
  aDataset(dataset, "What shapeRows takes");
  return mergeShapes(dataset.data, dataset.detail).map(({ word, contour, tokens, types }) => ({
    ...shapeCells(word),
    stress: contour,
    tokens,
    types,
  }));
}

/** The corpus as CSV, a row a word. The same input gives the same bytes. */
export function formatCorpus(corpus: Corpus): string {
  return writeStored(WORD_COLUMNS, wordRows(corpus), corpus.detail, corpus.provenance);
}

/** The corpus as CSV, a row a shape: a table that can be shared where the words cannot. */
export function formatShapes(corpus: Dataset & { readonly provenance: Provenance }): string {
  having(
    "a corpus, or a dataset with its provenance",
    "data",
    "provenance",
  )(corpus, "What formatShapes takes");
  return writeStored(SHAPE_COLUMNS, shapeRows(corpus), corpus.detail, corpus.provenance);
}
