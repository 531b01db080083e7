export { count, counted as plural, percent } from "@ictus/core/internal";

const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 2 });

/** A round number in few letters, for a crowded axis: `500k`, `1.5M`. */
export function compact(value: number): string {
  return COMPACT.format(value).replace("K", "k");
}
