export { ATTESTATIONS, type BundledAttestation } from "./attestation.js";
export { type BundledLanguages, LANGUAGES } from "./languages.js";
export { type BundledTable, type RecipePart, TABLES } from "./tables.js";
