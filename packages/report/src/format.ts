// Numbers read the same in every browser and locale, so that figures are the same everywhere.
const GROUPED = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });

/** A count with separators between thousands, or a dash for none. */
export function count(value: number | null | undefined): string {
  return value === null || value === undefined ? "–" : GROUPED.format(value);
}

/** A count with its noun: `1 run`, `2,800 runs`. */
export function plural(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** A share as a percentage. Only none and all are rounded to 0% and 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 - 1e-9 && share >= 0.9995) return ">99.9%";
  return `${(100 * share).toFixed(1)}%`;
}

const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 2 });

/** A round number in few letters, for a crowded axis: `500k`, `1.5M`. */
export function compact(value: number): string {
  return COMPACT.format(value).replace("K", "k");
}
