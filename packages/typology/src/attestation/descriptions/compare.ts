// Compares what a source says of each word with what each system does. Every kind of description
// that speaks of single words comes down to this.
import {
  type Contour,
  formatWord,
  type PredictionTable,
  reduceContour,
  type StressDetail,
} from "@ictus/core";
import type { System } from "../../systems/enumerate.js";
import type { Finding } from "../language.js";

/** What a source says about one word. */
export interface Verdict {
  /** Its contours, or the first few where there are many. None if the word is not described. */
  readonly contours: readonly Contour[];
  allows(contour: Contour): boolean;
}

/** The verdict that a word has these contours and no others. */
export function oneOf(contours: readonly Contour[]): Verdict {
  return { contours, allows: (contour) => contours.includes(contour) };
}

/** The systems that fit a verdict for each word of `table`, or else the nearest and its failure. */
export function compare(
  table: PredictionTable,
  systems: readonly System[],
  verdicts: readonly Verdict[],
  detail: StressDetail,
): { fitting: System[]; failure?: Finding } {
  const wrong = verdicts.map(({ contours, allows }, w) =>
    table.contours[w].map(
      (contour) =>
        contours.length > 0 && (contour === null || !allows(reduceContour(contour, detail))),
    ),
  );
  let fewest = Number.POSITIVE_INFINITY;
  let nearest: { system: System; row: number }[] = [];
  for (const system of systems) {
    // The grammars of a system may part ways on words outside its typology.
    for (const row of new Set(system.codes.map((code) => table.rowOf[code]))) {
      const indexes = table.rows[row];
      let misses = 0;
      for (let w = 0; w < indexes.length && misses <= fewest; w++) {
        if (wrong[w][indexes[w]]) misses++;
      }
      if (misses < fewest) [fewest, nearest] = [misses, []];
      if (misses === fewest) nearest.push({ system, row });
    }
  }
  if (fewest === 0) return { fitting: [...new Set(nearest.map(({ system }) => system))] };

  const [{ system, row }] = nearest;
  const w = table.rows[row].findIndex((index, word) => wrong[word][index]);
  const predicted = table.contours[w][table.rows[row][w]];
  const failure: Finding = {
    status: "beyond",
    systems: [],
    nearest: system.id,
    misses: fewest,
    word: formatWord(table.words[w]),
    observed: verdicts[w].contours,
    predicted: predicted === null ? undefined : reduceContour(predicted, detail),
  };
  return { fitting: [], failure };
}

/** Whether one side marks main stress alone and the other cannot single it out. */
export function incomparable(source: StressDetail, theory: StressDetail): boolean {
  return source !== theory && source !== "full" && theory !== "full";
}

/** Joins the remarks that apply. */
export function remarks(...parts: readonly (string | false | undefined)[]): string | undefined {
  return parts.filter(Boolean).join("; ") || undefined;
}
