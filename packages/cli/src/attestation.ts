import { readFile } from "node:fs/promises";
import { ATTESTATIONS } from "@ictus/corpora";
import { type Attestation, attestDatabase, type Typology, typologyId } from "@ictus/typology";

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
