import type { Sheet } from "./sheet.js";
import { type LineStyle, lineStyle } from "./style.js";
import { LINE, textWidth, widest, wrap } from "./text.js";

export type Shape = "square" | "circle" | "diamond";

/** A filled shape, or with `hollow` its outline. */
export interface Marker {
  readonly fill: string;
  readonly shape?: Shape;
  readonly hollow?: boolean;
}

const SHAPES: readonly Shape[] = ["circle", "diamond", "square"];

/** The look of the `index`th kind of point. Its shape tells it apart where its colour cannot. */
export function markerStyle(index: number): Marker {
  return {
    fill: lineStyle(index).stroke,
    shape: SHAPES[index % SHAPES.length],
    hollow: index % 6 >= 3,
  };
}

/** One entry of a legend: a line, a marker, or words alone. */
export interface LegendEntry extends Partial<Marker> {
  readonly label: string;
  readonly line?: LineStyle;
}

export function drawMarker(
  sheet: Sheet,
  x: number,
  y: number,
  marker: Marker,
  r: number = 4,
): Element {
  const { fill, shape = "square", hollow } = marker;
  const paint = hollow ? { fill: "#fff", stroke: fill } : { fill };
  if (shape === "circle") return sheet.add("circle", { cx: x, cy: y, r, ...paint });
  if (shape === "square")
    return sheet.add("rect", { x: x - r, y: y - r, width: 2 * r, height: 2 * r, ...paint });
  return sheet.add("path", { d: `M${x},${y - r}l${r},${r}l${-r},${r}l${-r},${-r}z`, ...paint });
}

/** Adds a legend, in as many lines as it needs. */
export function drawLegend(sheet: Sheet, entries: readonly LegendEntry[]): void {
  const parent = sheet.labels();
  let [x, height] = [4, 0];
  for (const { label, line, fill, ...marker } of entries) {
    const key = line ? 34 : fill ? 17 : 0;
    if (x > 4 && x + key + textWidth(label) > sheet.width - 4) {
      sheet.y += height + 2;
      [x, height] = [4, 0];
    }
    const middle = sheet.y + LINE / 2;
    if (line) {
      const { stroke, strokeDasharray } = line;
      const style = { stroke, "stroke-dasharray": strokeDasharray, "stroke-width": 2 };
      sheet.add("path", { d: `M${x},${middle}h28`, ...style });
    }
    if (fill)
      drawMarker(sheet, x + 6, middle, { fill, ...marker }, marker.shape === "circle" ? 4 : 5.5);
    const width = sheet.width - 8 - key;
    height = Math.max(height, sheet.text(label, x + key, sheet.y, { width, parent }));
    x += key + textWidth(label) + 12;
  }
  sheet.y += height + 6;
}

/** Adds a key: short terms, each with its meaning beside it. */
export function drawKey(
  sheet: Sheet,
  entries: readonly (readonly [term: string, meaning: string])[],
): void {
  const parent = sheet.labels();
  const left =
    12 +
    widest(
      entries.map(([term]) => term),
      { bold: true },
    );
  for (const [term, meaning] of entries) {
    sheet.text(term, 4, sheet.y, { bold: true, parent });
    sheet.y += sheet.text(meaning, left, sheet.y, { width: sheet.width - left - 4, parent }) + 3;
  }
}

/** A label for a point of a plot, which a leader joins to it. */
export interface EndLabel {
  readonly label: string;
  readonly x: number;
  readonly y: number;
  readonly stroke: string;
}

/** The height that a column of labels needs. */
export function labelsHeight(labels: readonly string[], width: number): number {
  return labels.reduce((sum, label) => sum + wrap(label, width).length * LINE, 0);
}

/** Sets labels in a column at the right of a plot, each as near the height of its point as the others allow. */
export function drawEndLabels(
  sheet: Sheet,
  labels: readonly EndLabel[],
  { left, top, bottom }: { readonly left: number; readonly top: number; readonly bottom: number },
): void {
  const width = sheet.width - left - 2;
  const sorted = labels.toSorted((a, b) => a.y - b.y);
  const heights = sorted.map(({ label }) => labelsHeight([label], width));
  const tops = sorted.map(({ y }, i) => y - heights[i] / 2);
  for (let i = 0; i < tops.length; i++)
    tops[i] = Math.max(tops[i], i > 0 ? tops[i - 1] + heights[i - 1] : top);
  for (let i = tops.length - 1; i >= 0; i--)
    tops[i] = Math.min(tops[i], (tops[i + 1] ?? bottom) - heights[i]);
  const parent = sheet.labels();
  sorted.forEach(({ label, x, y, stroke }, i) => {
    const d = `M${x},${y}H${Math.max(x, left - 20)}L${left - 3},${tops[i] + heights[i] / 2}`;
    sheet.add("path", { d, stroke, fill: "none", "stroke-width": 0.75 });
    sheet.text(label, left, tops[i], { width, parent });
  });
}
