export { ATTESTATIONS, type BundledAttestation } from "./attestation.js";
export { type BundledTable, type RecipePart, TABLES } from "./tables.js";
