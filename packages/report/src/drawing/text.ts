// Node has no fonts to measure, so widths are estimated, the same way in the page.
import { sumOf } from "@ictus/core/internal";

/** The size of a figure's text, and the distance between its lines, in pixels. */
export const FONT_SIZE = 12;
export const LINE = 15;

export interface TextStyle {
  readonly bold?: boolean | undefined;
  readonly size?: number | undefined;
}

// In ems of DejaVu Sans, the widest font that stands in for Helvetica, rounded up.
const EMS: readonly (readonly [ems: number, letters: RegExp])[] = [
  [0, /\p{M}/u],
  [0.35, /[ \u00a0',./:;\\|IJijlˈˌ]/],
  [0.45, /[!()[\]ftr⟨⟩-]/],
  [0.6, /["*?FL_`cksvxyz]/],
  [0.65, /[\d$EPSTYabdeghnopqu{}σ–]/],
  [0.8, /[&A-DGHKNOQRUVXZ]/],
  [0.85, /[#+<=>^w~−]|[\u00c0-\u052f]/],
];

/** About how wide some text is. */
export function textWidth(text: string, { bold, size = FONT_SIZE }: TextStyle = {}): number {
  const ems = sumOf([...text], (letter) => EMS.find(([, kind]) => kind.test(letter))?.[0] ?? 1.05);
  return ems * size * (bold ? 1.17 : 1);
}

/** The width of the widest of some texts. */
export function widest(texts: readonly string[], style?: TextStyle): number {
  return Math.ceil(texts.reduce((most, text) => Math.max(most, textWidth(text, style)), 0));
}

// From the best place to break a line to the worst.
const BREAKS = [/(?<=,(?!\d)| )/, /(?<=[:=/])/, /(?<=[-_.])|(?<=\p{Ll})(?=\p{Lu})/u, /(?=\P{M})/u];

/** Breaks text into lines of at most `width`. Nothing is ever cut, so different names stay different. */
export function wrap(text: string, width: number, style?: TextStyle): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), style) <= width;
  const pieces = (part: string, level: number): string[] =>
    fits(part) || level === BREAKS.length
      ? [part]
      : part.split(BREAKS[level]).flatMap((piece) => pieces(piece, level + 1));
  const lines = [""];
  for (const piece of pieces(text, 0)) {
    const line = lines[lines.length - 1];
    if (line !== "" && !fits(line + piece)) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim());
}
