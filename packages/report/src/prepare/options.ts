import { aFunction, aListOf, anObject, aText, type Checks, having } from "@ictus/core/internal";
import type { Attestation, DatabaseOptions, Typology } from "@ictus/typology";
import type { Comparison } from "../model/report.js";

/** What a report can use beyond the results themselves. */
export interface ReportOptions {
  /** The path of the user's theory module, or of each. It must have the hash that the results record. */
  readonly theory?: string | readonly string[] | undefined;
  /** The grammar to mark in a corpus's figures; by default the theory's first named grammar. */
  readonly target?: string | undefined;
  /** A replication's figures, from `readComparisons`. */
  readonly comparisons?: readonly Comparison[] | undefined;
  /**
   * The path of the database that the experiment took its languages from; the bundled one by
   * default. It is used only if the results have its hash.
   */
  readonly attestation?: string | undefined;
  /** How the experiment read that database. */
  readonly reading?: DatabaseOptions | undefined;
  /** Gives the experiment's attestation, in place of working it out from a database. */
  attest?(typology: Typology): Promise<Attestation | undefined>;
}

export const REPORT_OPTIONS: Checks<ReportOptions> = {
  theory: (value, name) => aListOf(aText)([value].flat(), name),
  target: aText,
  comparisons: aListOf(having("a row that readComparisons gives", "figure", "measured")),
  attestation: aText,
  reading: anObject,
  attest: aFunction,
};
