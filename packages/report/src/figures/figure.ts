import { toXml } from "../drawing/markup.js";
import { Sheet } from "../drawing/sheet.js";

/** The width of a saved figure, in pixels: 19 cm, which is two columns of a journal. */
export const FIGURE_WIDTH = 720;

/** A figure, defined once for the page and the command. */
export interface Figure {
  /** The name of its files. */
  readonly name: string;
  readonly title: string;
  readonly caption: string;
  csv(): string;
  /** `link` gives the address of a system's view, where there is a page to go to. */
  draw(sheet: Sheet, link?: (system: string) => string): void;
}

/** Draws a figure at some width. */
export function drawFigure(
  figure: Figure,
  document: Document,
  width: number,
  link?: (system: string) => string,
): SVGSVGElement {
  const sheet = new Sheet(document, width);
  figure.draw(sheet, link);
  return sheet.finish(figure.title, figure.caption);
}

/** A figure as an SVG file that stands alone. */
export function figureSvg(figure: Figure, document: Document): string {
  const xml = toXml(drawFigure(figure, document, FIGURE_WIDTH));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}\n`;
}
