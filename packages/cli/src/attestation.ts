import { readFile } from "node:fs/promises";
import { ATTESTATIONS } from "@ictus/corpora";
import {
  type Attestation,
  attestDatabase,
  attestingLanguages,
  type LanguageRow,
  type Provenance,
  type Typology,
  typologyId,
} from "@ictus/typology";

/** Matches the named database, or else gives the bundled result, if this typology has one. */
export async function loadAttestation(
  typology: Typology,
  database?: string,
): Promise<Attestation | undefined> {
  if (database !== undefined) return attestDatabase(typology, database);
  // A name proves nothing: a user's theory may borrow one. The systems themselves must agree.
  const id = typologyId(typology);
  for (const { file } of ATTESTATIONS) {
    const bundled: Attestation = JSON.parse(await readFile(file, "utf8"));
    if (bundled.typology === id) return bundled;
  }
  return undefined;
}

/** The languages that attest each system, and where that knowledge came from. */
export interface AttestedLanguages extends Provenance {
  readonly languages: ReadonlyMap<string, readonly string[]>;
  /** Every language, whatever its status. */
  readonly rows: readonly LanguageRow[];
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
    rows: languages,
    shareBeyond: Number((beyond.length / languages.length).toFixed(3)),
    inputs: [{ name: source, sha256 }],
    credits,
  };
}
