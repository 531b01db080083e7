export { InputError, unknownName } from "./errors.js";
export { type NumberRange, readNumber } from "./numbers.js";
export { Random } from "./random.js";
export { dresherKaye } from "./theories/dresher-kaye.js";
export { halleVergnaud } from "./theories/halle-vergnaud.js";
export { findTheory, THEORIES } from "./theories/index.js";
export { findParameter, formatGrammar, parseGrammar, valueName } from "./theory/notation.js";
export {
  type GrammarCode,
  type GrammarSpace,
  grammarSpace,
  MAX_PARAMETERS,
} from "./theory/space.js";
export { formatStructure, weightLetters } from "./theory/structure.js";
export * from "./theory/theory.js";
export * from "./words/contour.js";
export * from "./words/dataset.js";
export * from "./words/word.js";
