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

/** The systems that fit the verdicts on words of `table`, or else the nearest and its failure. */
export function compare(
  table: PredictionTable,
  systems: readonly System[],
  verdicts: Iterable<readonly [word: number, verdict: Verdict]>,
  detail: StressDetail,
): { fitting: System[]; failure?: Finding } {
  const said = [...verdicts].filter(([, { contours }]) => contours.length > 0);
  const words = said.map(([w]) => w);
  const wrong = said.map(([w, { allows }]) =>
    table.contours[w].map((contour) => contour === null || !allows(reduceContour(contour, detail))),
  );
  let fewest = Number.POSITIVE_INFINITY;
  let nearest: { system: System; row: number }[] = [];
  for (const system of systems) {
    // The grammars of a system may part ways on words outside its typology.
    for (const row of new Set(system.codes.map((code) => table.rowOf[code]))) {
      const indexes = table.rows[row];
      let misses = 0;
      for (let i = 0; i < words.length && misses <= fewest; i++) {
        if (wrong[i][indexes[words[i]]]) misses++;
      }
      if (misses < fewest) [fewest, nearest] = [misses, []];
      if (misses === fewest) nearest.push({ system, row });
    }
  }
  if (fewest === 0) return { fitting: [...new Set(nearest.map(({ system }) => system))] };

  const [{ system, row }] = nearest;
  const [w, { contours }] = said[words.findIndex((word, i) => wrong[i][table.rows[row][word]])];
  const predicted = table.contours[w][table.rows[row][w]];
  const failure: Finding = {
    status: "beyond",
    systems: [],
    nearest: system.id,
    misses: fewest,
    word: formatWord(table.words[w]),
    observed: contours,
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
