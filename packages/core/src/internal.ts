// What Ictus's own packages share. It is no part of the public API, and may change in any release.
export { wordsWrong } from "./analysis/conflict.js";
export { MAX_CONTRAST_LENGTH } from "./analysis/contrast.js";
export { fitsPoorly, sharedDetail } from "./analysis/theories.js";
export type * from "./analyst.js";
export * from "./arguments.js";
export * from "./collections.js";
export { MODELS, READINGS } from "./constraint/check.js";
export { MAX_CANDIDATES } from "./constraint/display.js";
export { tableauCell } from "./constraint/export.js";
export { rankingOf, readHeavy, roundWeight, valuesFor } from "./constraint/notation.js";
export { unknownName } from "./errors.js";
export {
  analystOf,
  asShapes,
  atCommonDetail,
  configureTheory,
  hasConstraints,
  theoryWords,
} from "./families.js";
export * from "./format.js";
export * from "./learning/ending.js";
export { checkSuits, LEARNERS, suits } from "./learning/registry.js";
export { stateAt } from "./learning/run.js";
export { traceRun } from "./learning/trace.js";
export { vetLearner } from "./learning/vet.js";
export { readNumber } from "./numbers.js";
export { type UnambiguousShare, unambiguousShares } from "./parametric/cues/unambiguous/shares.js";
export { drawGrammar, grammarProbability, mostProbable } from "./parametric/learners/beliefs.js";
export { CHOICE_CHECKS, chooseWords } from "./study/choose.js";
export { GROUP_CHECKS, GROUPINGS, inOrderOfAge, meanAge } from "./study/groups.js";
export { rarefy } from "./study/rarefy.js";
export * from "./study/tolerance.js";
export { catalogue } from "./theories/constraints/catalogue.js";
export { THEORIES } from "./theories/index.js";
export {
  COMPARED,
  commonDetail,
  incomparable,
  reduceContour,
  STRESS_DETAILS,
} from "./words/contour.js";
export { byWord, checkDataset, countData, mergeShapes } from "./words/dataset.js";
export { PARTS_OF_SPEECH, parsePartOfSpeech } from "./words/part-of-speech.js";
export { SPEECH, speaker, withNoise, wordFrequencies } from "./words/speech.js";
export { setAside, weightLetters } from "./words/structure.js";
export * from "./words/uses.js";
export {
  DEFAULT_LENGTHS,
  formatRime,
  MAX_SYLLABLES,
  MAX_WORDS,
  parseLengths,
  rimeClasses,
  tagged,
} from "./words/word.js";
export { writeWhole } from "./write-whole.js";
