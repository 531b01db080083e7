import type { Reportable } from "@ictus/report";
import { readComparison, readResults, readScores } from "@ictus/typology";
import { isComparison, isScores } from "@ictus/typology/internal";

/** Reads whatever some command's `--out` wrote. */
export function readFolder(folder: string): Promise<Reportable> {
  if (isScores(folder)) return readScores(folder);
  return isComparison(folder) ? readComparison(folder) : readResults(folder);
}
