import { INK, SOFT } from "./style.js";
import { FONT_SIZE, LINE, type TextStyle, wrap } from "./text.js";

const SVG = "http://www.w3.org/2000/svg";

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export interface TextOptions extends TextStyle {
  /** The text is wrapped to this width. */
  readonly width?: number | undefined;
  readonly anchor?: "start" | "middle" | "end" | undefined;
  readonly fill?: string | undefined;
  /** Reads upwards. */
  readonly upright?: boolean | undefined;
  /** Whether `y` is the middle of all its lines, and not the top of the first. */
  readonly centred?: boolean | undefined;
  readonly parent?: Element | undefined;
}

/**
 * One SVG, filled from the top. It sets all text but the ticks of axes itself: Plot's legends are
 * HTML, which a saved file would lose, and Plot does not wrap a label to the room that it has.
 */
export class Sheet {
  readonly document: Document;
  readonly width: number;
  /** Where the next part goes. */
  y = 4;
  readonly #svg: Element;

  constructor(document: Document, width: number) {
    this.document = document;
    this.width = width;
    this.#svg = document.createElementNS(SVG, "svg");
  }

  add(name: string, attributes: Attributes = {}, parent: Element = this.#svg): Element {
    return parent.appendChild(set(this.document.createElementNS(SVG, name), attributes));
  }

  /** A group for labels that name different things, and so must differ. */
  labels(parent?: Element): Element {
    return this.add("g", { class: "labels" }, parent);
  }

  /** Sets some text, and gives its height. */
  text(text: string, x: number, y: number, options: TextOptions = {}): number {
    const { width, anchor = "start", bold, size, fill, upright, centred, parent } = options;
    const lines = width === undefined ? [text] : wrap(text, width, options);
    const height = lines.length * LINE;
    const baseline = LINE / 2 + 0.35 * (size ?? FONT_SIZE) - (centred ? height / 2 : 0);
    const style = {
      transform: `translate(${x},${y})${upright ? " rotate(-90)" : ""}`,
      "text-anchor": anchor,
      "font-weight": bold ? "bold" : undefined,
      "font-size": size,
      fill,
    };
    const element = this.add("text", style, parent);
    lines.forEach((line, i) => {
      this.add("tspan", { x: 0, y: baseline + i * LINE }, element).textContent = line;
    });
    return height;
  }

  /** Adds a paragraph in small print, if there is anything to say. */
  remark(text: string): void {
    if (text === "") return;
    this.y += this.text(text, 4, this.y + 2, { width: this.width - 8, size: 11, fill: SOFT }) + 6;
  }

  /** The finished drawing. It needs no style sheet, and has a white ground of its own. */
  finish(title: string, description: string): SVGSVGElement {
    const size = { width: this.width, height: Math.ceil(this.y + 4) };
    const first = [
      this.add("title"),
      this.add("desc"),
      this.add("rect", { ...size, fill: "#fff" }),
    ];
    [first[0].textContent, first[1].textContent] = [title, description];
    this.#svg.prepend(...first);
    return set(this.#svg, {
      xmlns: SVG,
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      role: "img",
      "font-family": "Helvetica, Arial, sans-serif",
      "font-size": FONT_SIZE,
      "text-anchor": "middle",
      color: INK,
      fill: INK,
    }) as SVGSVGElement;
  }
}

function set(element: Element, attributes: Attributes): Element {
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(key, String(value));
  }
  return element;
}
