export * from "./analysis/index.js";
export type { CueSource } from "./cues/dresher-kaye/cue.js";
export { type CueFailure, dkCueFailure } from "./cues/dresher-kaye/failure.js";
export * from "./cues/unambiguous/index.js";
export { InputError, unknownName } from "./errors.js";
export {
  Evidence,
  type EvidenceOptions,
  gatherEvidence,
  type Observation,
} from "./evidence/evidence.js";
export { GrammarSet } from "./evidence/grammar-set.js";
export { languageEvidence, type Speech, wordFrequencies } from "./evidence/language.js";
export * from "./evidence/predictions.js";
export {
  believe,
  drawGrammar,
  evenBeliefs,
  grammarProbability,
  mostProbable,
} from "./learners/beliefs.js";
export * from "./learners/learner.js";
export { configureLearner, LEARNERS, parseLearner } from "./learners/registry.js";
export * from "./learners/run.js";
export { numberSetting, type Setting, type SettingValues } from "./learners/settings.js";
export { type NumberRange, readNumber } from "./numbers.js";
export { Random } from "./random.js";
export {
  DRESHER_KAYE_PARAMETERS,
  type DresherKayeParameter,
  dresherKaye,
} from "./theories/dresher-kaye.js";
export { type HalleVergnaudParameter, halleVergnaud } from "./theories/halle-vergnaud.js";
export { findTheory, THEORIES } from "./theories/index.js";
export { analyse } from "./theory/analyse.js";
export { formatGrammar, parseGrammar } from "./theory/notation.js";
export {
  type GrammarCode,
  type GrammarSpace,
  grammarSpace,
  MAX_PARAMETERS,
  simplestFirst,
} from "./theory/space.js";
export { formatStructure, weightLetters } from "./theory/structure.js";
export * from "./theory/theory.js";
export * from "./words/contour.js";
export * from "./words/dataset.js";
export * from "./words/word.js";
export type { PartOfSpeech } from "./words/part-of-speech.js";
