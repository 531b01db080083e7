// Node has no fonts to measure, so widths are estimated, the same way in the page.

/** The size of a figure's text, in pixels. */
export const FONT_SIZE = 12;

/** About how wide some text is in DejaVu Sans, the widest font that stands in for Helvetica. */
export function textWidth(text: string): number {
  const narrow = text.match(/[ ,.:;()ijlftr-]/g)?.length ?? 0;
  const wide = text.match(/[A-Zmw%\u2e80-\uffff]/g)?.length ?? 0;
  return FONT_SIZE * (0.65 * text.length - 0.27 * narrow + 0.16 * wide);
}

/** Breaks text into lines of at most `width`, after commas and spaces. */
export function wrap(text: string, width: number): string[] {
  const lines = [""];
  for (const piece of text.split(/(?<=,(?!\d)| )/)) {
    const line = lines[lines.length - 1];
    if (line !== "" && textWidth((line + piece).trimEnd()) > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim());
}

/** Shortens text to fit, from the middle, since learners' names differ at their ends. */
export function shorten(text: string, width: number): string {
  const letters = [...text];
  let short = text;
  for (let keep = Math.min(letters.length, 200) >> 1; keep > 1; keep--) {
    if (textWidth(short) <= width) break;
    short = `${letters.slice(0, keep - 1).join("")}…${letters.slice(-keep).join("")}`;
  }
  return short;
}
