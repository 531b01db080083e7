import type { Attestation, Typology } from "@ictus/typology";
import type { Comparison } from "../report.js";

/** What a report can use beyond the results themselves. */
export interface ReportOptions {
  /** The path of the user's theory module, which must have the hash that the manifest records. */
  readonly theory?: string | undefined;
  /** The grammar to mark in a corpus's figures; by default the theory's first named grammar. */
  readonly target?: string | undefined;
  /** A replication's figures, from `readComparisons`. */
  readonly comparisons?: readonly Comparison[] | undefined;
  /**
   * The database that the experiment used; the bundled one by default. Results keep only strict
   * matches, and this adds the looser ones. It is used only if the manifest has its hash.
   */
  readonly attestation?: string | undefined;
  /** Gives that attestation, in place of reading a database. */
  attest?(typology: Typology): Promise<Attestation | undefined>;
}
