export {
  attestingLanguages,
  type Finding,
  LANGUAGE_STATUSES,
  type LanguageName,
  type LanguageRow,
  type LanguageStatus,
} from "./language.js";
export type { DatabaseOptions } from "./options.js";
export { type Attestation, attestDatabase, typologyId } from "./result.js";
