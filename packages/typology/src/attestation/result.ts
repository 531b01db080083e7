import { sha256 } from "../hash.js";
import type { Typology } from "../systems/enumerate.js";
import { attest, type LanguageRow } from "./language.js";
import type { DatabaseOptions } from "./options.js";

/** How the languages of a database stand to one typology. */
export interface Attestation {
  /** The name of the database's file or folder. */
  readonly source: string;
  /** The hash of what was read. */
  readonly sha256: string;
  /** Whom to cite for the data, where Ictus knows. */
  readonly credits: string[];
  /** The `typologyId` of the only typology for which `languages` holds. */
  readonly typology: string;
  readonly languages: LanguageRow[];
}

/** A hash of a typology's systems. Theories that allow the same systems on the same words share it. */
export function typologyId({ theory, systems }: Typology): string {
  const ids = systems.map(({ id }) => id);
  return sha256(`${theory.detail} ${ids}`).slice(0, 16);
}

/** Reads a typological database in any of the accepted formats, and gives each language a status. */
export async function attestDatabase(
  typology: Typology,
  path: string,
  options: DatabaseOptions = {},
): Promise<Attestation> {
  // The readers are loaded on demand, since every worker thread loads this package.
  const { readDatabase } = await import("./database.js");
  const { languages, ...origin } = await readDatabase(path, options);
  return { ...origin, typology: typologyId(typology), languages: attest(typology, languages) };
}
