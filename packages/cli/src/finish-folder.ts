import { join } from "node:path";
import { InputError } from "@ictus/core";
import type { ReportOptions } from "@ictus/report";
import type { Results } from "@ictus/typology";
import { FILES } from "@ictus/typology/internal";
import { note } from "./output.js";

/** Adds the page to a finished folder that lacks it, and says where the results are. */
export async function finishFolder(
  out: string | undefined,
  results: Results,
  { theory, attestation }: Pick<ReportOptions, "theory" | "attestation"> = {},
): Promise<void> {
  if (out === undefined) return;
  const { addPage } = await import("@ictus/report");
  try {
    if (await addPage(out, results, { theory, attestation }))
      note(`Open ${join(out, FILES.report)} in a browser to explore the results.`);
  } catch (error) {
    // The experiment has succeeded, so a page that cannot be written is no reason to fail.
    if (!(error instanceof InputError)) throw error;
    note(`"ictus report ${out}" could not write the page. ${error.message}`);
  }
  note(`Results are in ${out}.`);
}
