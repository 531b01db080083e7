import { attestingLanguages, type Provenance, type Typology } from "@ictus/typology";
import { loadAttestation } from "./attestation.js";

/** The languages that attest each system, and where that knowledge came from. */
export interface AttestedLanguages extends Provenance {
  readonly languages: ReadonlyMap<string, readonly string[]>;
  /** The share of languages whose regular stress the theory cannot analyse. */
  readonly shareBeyond: number;
}

/** From the named database or the bundled result; nothing if neither covers this typology. */
export async function loadLanguages(
  typology: Typology,
  database?: string,
): Promise<AttestedLanguages | undefined> {
  const attestation = await loadAttestation(typology, database);
  if (!attestation) return undefined;
  const { languages, source, sha256, credits } = attestation;
  const beyond = languages.filter(({ status }) => status === "beyond" || status === "more-weights");
  return {
    languages: attestingLanguages(languages),
    shareBeyond: Number((beyond.length / languages.length).toFixed(3)),
    inputs: [{ name: source, sha256 }],
    credits,
  };
}
