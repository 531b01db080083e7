import * as Plot from "@observablehq/plot";
import { INK } from "./style.js";
import { FONT_SIZE, shorten, textWidth, wrap } from "./text.js";

const SVG = "http://www.w3.org/2000/svg";
const LINE = 17;

/** One entry of a legend: a line, a swatch, a symbol, or words alone. */
export interface LegendEntry {
  readonly label: string;
  readonly line?: { readonly stroke: string; readonly strokeDasharray: string };
  readonly fill?: string;
  readonly symbol?: Plot.SymbolName;
}

/** One of several small plots, with its heading. */
export interface Panel extends Plot.PlotOptions {
  readonly heading: string;
}

/**
 * One SVG, filled from the top with legends, plots and keys. Plot's own legends are HTML beside the
 * drawing, and would be lost from a saved file.
 */
export class Sheet {
  readonly width: number;
  readonly #document: Document;
  readonly #parts: Element[] = [];
  #height = 4;

  constructor(document: Document, width: number) {
    this.#document = document;
    this.width = width;
  }

  /** Adds a plot as wide as the sheet. */
  plot(options: Plot.PlotOptions & { readonly height: number }): void {
    this.#place({ ...options, width: this.width }, 0);
    this.#height += options.height;
  }

  /** Adds plots in rows. `make` is told each one's width, and whether it starts a row. */
  panels<Item>(
    items: readonly Item[],
    { minWidth, height }: { readonly minWidth: number; readonly height: number },
    make: (item: Item, width: number, first: boolean) => Panel,
  ): void {
    const fit = Math.max(1, Math.floor(this.width / minWidth));
    const columns = Math.ceil(items.length / Math.ceil(items.length / fit));
    const width = Math.min(480, Math.floor(this.width / columns));
    items.forEach((item, i) => {
      const { heading, marks = [], x, ...options } = make(item, width, i % columns === 0);
      const indent = options.marginLeft ?? 0;
      // A long heading starts over the axis rather than lose its letters.
      const dx = -Math.max(0, Math.min(indent - 2, textWidth(heading) - (width - indent)));
      const title = Plot.text([shorten(heading, width - 8)], {
        frameAnchor: "top-left",
        dx,
        dy: -22,
        fontWeight: "bold",
      });
      // Panels share the label of the lowest one in their column.
      const label = i + columns < items.length ? null : (x?.label ?? null);
      const size = { width, height, marginTop: 30, marginBottom: 40 };
      const panel = { ...size, ...options, x: { ...x, label }, marks: [title, ...marks] };
      this.#place(panel, (i % columns) * width);
      if (i === items.length - 1) this.#height += height;
      else if (i % columns === columns - 1) this.#height += height - 10;
    });
  }

  /** Adds a legend, in as many lines as it needs. */
  legend(entries: readonly LegendEntry[], indent: number = 4): void {
    let [x, y] = [indent, LINE / 2];
    const marks = entries.flatMap(({ label, line, fill, symbol }): Plot.Markish[] => {
      const key = line ? 34 : fill ? 17 : 0;
      const text = shorten(label, this.width - indent - key);
      if (x > indent && x + key + textWidth(text) > this.width) [x, y] = [indent, y + LINE];
      const [left, middle] = [x, y];
      x += key + textWidth(text) + 14;
      const shape = { symbol: symbol ?? "square", r: symbol ? 4 : 6.5 };
      const ends = [0, 28].map((dx) => [left + dx, middle]);
      return [
        line && Plot.line(ends, { ...line, strokeWidth: 2, strokeLinecap: "butt" }),
        fill ? Plot.dot([[left + 6, middle]], { fill, ...shape }) : null,
        Plot.text([[left + key, middle]], { text: [text], textAnchor: "start" }),
      ];
    });
    this.#pixels(marks, y + LINE / 2 + 4);
  }

  /** Adds a key: short terms, each with its meaning beside it. */
  key(entries: readonly (readonly [term: string, meaning: string])[]): void {
    let y = LINE / 2;
    const marks = entries.flatMap(([term, meaning]) => {
      const lines = wrap(meaning, this.width - 26);
      const top = y;
      y += lines.length * LINE;
      return [
        Plot.text([[4, top]], { text: [term], textAnchor: "start", fontWeight: "bold" }),
        Plot.text(lines, { x: 24, y: (_, i) => top + i * LINE, textAnchor: "start" }),
      ];
    });
    this.#pixels(marks, y);
  }

  /** The finished drawing. It needs no style sheet, and has a white ground of its own. */
  finish(title: string, description: string): SVGSVGElement {
    const size = { width: this.width, height: this.#height + 4 };
    const svg = this.#create("svg", {
      xmlns: SVG,
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      role: "img",
      "font-family": "Helvetica, Arial, sans-serif",
      "font-size": FONT_SIZE,
      "text-anchor": "middle",
      color: INK,
      fill: INK,
    });
    const words = [this.#create("title"), this.#create("desc")];
    [words[0].textContent, words[1].textContent] = [title, description];
    svg.append(...words, this.#create("rect", { ...size, fill: "#fff" }), ...this.#parts);
    return svg as SVGSVGElement;
  }

  #pixels(marks: Plot.Markish[], height: number): void {
    const pixels = { type: "identity", axis: null } as const;
    this.plot({ height, margin: 0, x: pixels, y: pixels, marks });
  }

  #place(options: Plot.PlotOptions, left: number): void {
    const axis = { labelAnchor: "center", labelArrow: "none" } as const;
    const plot = Plot.plot({
      ...options,
      x: { ...axis, ...options.x },
      y: { ...axis, ...options.y },
      document: this.#document,
    });
    const group = this.#create("g", { transform: `translate(${left},${this.#height})` });
    group.append(...Array.from(plot.children).filter(({ localName }) => localName !== "style"));
    this.#parts.push(group);
  }

  #create(name: string, attributes: Record<string, string | number> = {}): Element {
    const element = this.#document.createElementNS(SVG, name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
    return element;
  }
}
