import { statSync } from "node:fs";
import { join } from "node:path";
import { type ConductOptions, conduct, type Plan, type Results } from "@ictus/typology";
import { FILES, modulePath } from "@ictus/typology/internal";
import { readComparisons } from "../prepare/comparisons.js";
import type { ReportOptions } from "../prepare/options.js";
import { prepareReport } from "../prepare/prepare.js";
import { writePage } from "./page.js";

/** Gives a finished folder its page, unless it is a shard or has a current one. Says whether it did. */
export async function addPage(
  folder: string,
  results: Results,
  options: Omit<ReportOptions, "comparisons"> = {},
): Promise<boolean> {
  const [page, figures] = [FILES.report, FILES.figures].map(
    (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs,
  );
  if (results.manifest.shard.count > 1 || (page && page >= (figures ?? 0))) return false;
  const report = await prepareReport(results, { ...options, comparisons: readComparisons(folder) });
  return writePage(join(folder, FILES.report), report);
}

/** Carries out an experiment, and writes all that `--out` does: its tables and its page. */
export async function conductWithReport(
  plan: Plan,
  options: ConductOptions & { readonly out: string },
): Promise<Results> {
  const results = await conduct(plan, options);
  await addPage(options.out, results, { theory: modulePath(plan.theoryReference) });
  return results;
}
