import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeCsv } from "@ictus/core/tables";
import {
  FILES,
  type Figure,
  isAttested,
  type Results,
  summarise,
  writeWhole,
} from "@ictus/typology";
import { note } from "./output.js";

/** What goes with a folder's results. */
export interface Extras {
  /** The figures of a replication. */
  readonly figures?: readonly Figure[];
  /** The theory as the user named it, which for a module of their own the results do not keep. */
  readonly theory?: string;
}

/** Adds to a finished folder whatever it lacks of the files that are worked out from its runs. */
export async function addDerivedFiles(
  out: string | undefined,
  results: Results,
  { figures }: Extras = {},
): Promise<void> {
  if (out === undefined) return;
  const add = async (name: string, make: () => string | Promise<string>): Promise<void> => {
    if (!existsSync(join(out, name))) writeWhole(join(out, name), await make());
  };
  if (results.manifest.shard.count === 1) {
    if (results.systems.length > 0) await add(FILES.summary, () => summaryCsv(results));
    if (figures)
      await add(FILES.figures, () => writeCsv(["figure", "published", "measured"], figures));
  }
  note(`Results are in ${out}.`);
}

function summaryCsv(results: Results): string {
  const attested = results.systems.some(isAttested) ? summarise(results, isAttested) : [];
  const rows = [
    ...summarise(results).map((row) => ({ scope: "all", ...row })),
    ...attested.map((row) => ({ scope: "attested", ...row })),
  ];
  // Timings are in the manifest, so that the tables of equal experiments are equal.
  const columns = Object.keys(rows[0]).filter((column) => column !== "seconds");
  return writeCsv(columns as (keyof (typeof rows)[0])[], rows);
}
