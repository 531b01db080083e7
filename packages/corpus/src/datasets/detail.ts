import type { Contour, StressDetail } from "@ictus/core";

// Lists that mark secondary stress do so in half of their longer words or more. In lists where a
// few editors happened to, it is in about one word in a hundred.
const REGULAR_SHARE = 0.2;

/** What a source's contours record, where it does not say. */
export function inferDetail(contours: readonly Contour[]): StressDetail {
  if (contours.some((contour) => /1.*1/.test(contour)) && !contours.some((c) => c.includes("2"))) {
    return "binary";
  }
  const isRegularFrom = (length: number): boolean => {
    const longer = contours.filter((contour) => contour.length >= length);
    const marked = longer.filter((contour) => contour.includes("2")).length;
    return marked > 0 && marked >= REGULAR_SHARE * longer.length;
  };
  return [2, 3, 4].some(isRegularFrom) ? "full" : "main";
}
