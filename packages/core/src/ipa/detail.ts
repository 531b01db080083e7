import type { Contour, StressDetail } from "../words/contour.js";

// Lists that mark secondary stress do so in half of their longer words or more. In lists where a
// few editors happened to, it is in about one word in a hundred.
const REGULAR_SHARE = 0.2;
const HANDFUL = 5;

/** Whether a contour has more than one 1. Only binary data can have such a word. */
export function hasTwoMains(contour: Contour): boolean {
  return contour.indexOf("1") !== contour.lastIndexOf("1");
}

/** What a source's contours record, where it does not say. A handful of rows never decides. */
export function inferDetail(contours: readonly Contour[]): StressDetail {
  const words = contours.filter(({ length }) => length > 1);
  const isRegular = (marked: readonly Contour[]): boolean => {
    if (marked.length <= Math.max(HANDFUL, words.length / 100)) {
      return 2 * marked.length >= words.length && marked.length >= Math.min(2, words.length || 1);
    }
    const from = (least: number, some: readonly Contour[]): number =>
      some.filter(({ length }) => length >= least).length;
    return [2, 3, 4].some(
      (least) =>
        from(least, marked) > HANDFUL && from(least, marked) >= REGULAR_SHARE * from(least, words),
    );
  };
  if (isRegular(words.filter((contour) => contour.includes("2")))) return "full";
  return isRegular(words.filter(hasTwoMains)) ? "binary" : "main";
}
