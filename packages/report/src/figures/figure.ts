import { Sheet } from "../drawing/sheet.js";
import { toXml } from "../drawing/xml.js";

/** The width of a saved figure, in pixels: 19 cm, which is two columns of a journal. */
export const FIGURE_WIDTH = 720;

/** The addresses of a page's views. A saved figure has none. */
export interface Links {
  system(id: string): string;
  language(name: string): string;
}

/** A figure, defined once for the page and the command. */
export interface Figure {
  /** The name of its files. */
  readonly name: string;
  readonly title: string;
  readonly caption: string;
  /** Below this width it cannot be read, so on a narrower screen it scrolls. */
  readonly minWidth?: number;
  csv(): string;
  draw(sheet: Sheet, links?: Links): void;
}

/** A name for files. Its parts may be the user's text, which must not choose where a file goes. */
export function fileName(...parts: readonly string[]): string {
  const words =
    parts
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+(\.\d+)?/gu) ?? [];
  return [...words.join("-")].slice(0, 80).join("");
}

/** Draws a figure at some width. */
export function drawFigure(
  figure: Figure,
  document: Document,
  width: number,
  links?: Links,
): SVGSVGElement {
  const sheet = new Sheet(document, width);
  figure.draw(sheet, links);
  return sheet.finish(figure.title, figure.caption);
}

/** A figure as an SVG file that stands alone. */
export function figureSvg(figure: Figure, document: Document): string {
  const xml = toXml(drawFigure(figure, document, FIGURE_WIDTH));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}\n`;
}
