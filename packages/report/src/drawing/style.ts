import type { AxisXOptions, ScaleOptions } from "@observablehq/plot";
import { compact, count } from "../format.js";

export const INK = "#1a1a1a";
export const GREY = "#8c8c8c";
export const BLUE = "#0072b2";
export const PALE_BLUE = "#a6cee8";
export const VERMILION = "#d55e00";
/** Vermilion that is dark enough for text. */
export const RUST = "#a33f00";

// Okabe and Ito's colours, less the yellow that white paper swallows.
const COLOURS = [BLUE, VERMILION, "#009e73", "#cc79a7", INK, "#e69f00", "#56b4e9"];
const DASHES = ["none", "7 3", "2 2", "8 2 2 2", "4 4", "12 3"];

/** The look of the `index`th line. Its dashes tell it apart where its colour cannot. */
export function lineStyle(index: number): { stroke: string; strokeDasharray: string } {
  return {
    stroke: COLOURS[index % COLOURS.length],
    strokeDasharray: DASHES[index % DASHES.length],
  };
}

/** Shades for a share of runs. They darken steadily, so they keep their order in grey. */
export const SHADES: readonly { readonly label: string; readonly fill: string }[] = [
  { label: "none", fill: "#ececec" },
  { label: "under half", fill: PALE_BLUE },
  { label: "half or more", fill: "#4292c6" },
  { label: "all", fill: "#08306b" },
];

/** The shade of a share. None and all have their own, so that a single odd run shows. */
export function shade(share: number): string {
  return SHADES[share === 0 ? 0 : share < 0.5 ? 1 : share < 1 ? 2 : 3].fill;
}

type Axis = ScaleOptions & Pick<AxisXOptions, "tickFormat">;

/** An axis from 0% to 100%, or to less if the `largest` share is small. */
export function shareAxis(label: string | null, largest: number = 1): Axis {
  const tickFormat = (share: number): string => `${Math.round(100 * share)}%`;
  const top = [0.08, 0.2, 0.4].find((limit) => largest > 0 && largest <= limit) ?? 1;
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((part) => part * top);
  return { label, domain: [0, top], ticks, tickFormat, grid: true };
}

/** A log axis with as many round ticks as fit in `room` pixels. */
export function logAxis(label: string, from: number, to: number, room: number): Axis {
  const end = Math.max(to, 10 * from);
  const decade = room / Math.log10(end / from);
  const round = Array.from({ length: 16 }, (_, i) => i)
    .flatMap((i) => (decade > 240 ? [1, 2, 5] : [1]).map((digit) => Number(`${digit}e${i}`)))
    .filter((value) => value >= from && value <= end);
  const space = room / round.length;
  const ticks = round.filter((_, i) => space >= 28 || i % 2 === 0);
  const tickFormat = space >= 70 ? (value: number): string => count(value) : compact;
  return { label, type: "log", domain: [from, end], ticks, tickFormat };
}
