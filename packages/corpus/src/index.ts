export {
  buildCorpus,
  type Corpus,
  type CorpusWord,
  type MissingWord,
  type Selection,
} from "./build/build-corpus.js";
export { buildRecipe, type Recipe } from "./build/recipe.js";
export {
  formatCorpus,
  formatShapes,
  SHAPE_COLUMNS,
  type ShapeRow,
  shapeRows,
  WORD_COLUMNS,
  type WordRow,
  wordRows,
} from "./build/tables.js";
export { type DatasetFile, type DatasetOptions, readDataset } from "./datasets/read-dataset.js";
export type { Provenance } from "./datasets/stored.js";
export { type ContourRow, type Summary, summarise } from "./datasets/summary.js";
export type { Columns } from "./dictionaries/entries.js";
export {
  type Lexicon,
  type LexiconOptions,
  openLexicon,
  type Pronunciation,
} from "./dictionaries/lexicon.js";
export { checkWritable, saveText } from "./files.js";
export type { Syllabified } from "./phonology/syllabify.js";
export * from "./transcripts/index.js";
