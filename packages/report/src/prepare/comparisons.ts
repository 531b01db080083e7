import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { aText } from "@ictus/core/internal";
import { decodeText, readTable } from "@ictus/core/tables";
import { FILES } from "@ictus/typology/internal";
import type { Comparison } from "../model/report.js";

/** The published and measured figures that a replication left in a results folder, if any. */
export function readComparisons(folder: string): Comparison[] {
  aText(folder, "The folder");
  const path = join(folder, FILES.figures);
  if (!existsSync(path)) return [];
  const text = decodeText(readFileSync(path), path);
  return readTable(text, path, ["figure", "published", "measured"]).rows.map((row) => ({
    figure: row.get("figure"),
    published: row.get("published"),
    measured: row.get("measured"),
  }));
}
