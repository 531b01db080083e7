// Word-frequency lists that have no header: `ball 12`, `ball,12`, or `uniq -c`'s `  12 ball`.

/** Which of a line's two fields is the count. */
export type Layout = "word-first" | "count-first";

const NUMBER = String.raw`"?(?<count>[-+]?\d[\d.,]*(?:e[+-]?\d+)?)"?`;
const WORD = String.raw`"?(?<word>[^\s,;|"]+(?: [^\s,;|"\d]+){0,3}?|[,;|])"?`;
const GAP = String.raw`(?<gap> *[,;|\t]\s*| +)`;
const LINES: Readonly<Record<Layout, RegExp>> = {
  "word-first": new RegExp(`^${WORD}${GAP}${NUMBER}[\\s,;]*$`, "i"),
  "count-first": new RegExp(`^${NUMBER}${GAP}${WORD}[\\s,;]*$`, "i"),
};
const MAX_LINE = 300;

/** The two fields of a line and what separates them, if it is in this layout. */
export function listFields(text: string, layout: Layout): Record<string, string> | undefined {
  const fields = text.length > MAX_LINE ? undefined : LINES[layout].exec(text.trim())?.groups;
  if (!fields) return undefined;
  // "I am 3" is a sentence, and ball,1,200 may be three columns.
  const isSentence = /^ +$/.test(fields.gap) && fields.word.includes(" ");
  const isWider =
    fields.gap.includes(",") && fields.count.includes(",") && !text.includes(`"${fields.count}"`);
  return isSentence || isWider ? undefined : fields;
}

/** Whether a line is a comment, or holds nothing but separators. */
export function isBlank(text: string): boolean {
  return /^#|^[\s,;|"]*$/.test(text);
}

/** The layout that most of a text's first lines have, if any. */
export function listLayout(head: string): Layout | undefined {
  const lines = head.split("\n", 200).filter((line) => !isBlank(line));
  const fits = (layout: Layout): number => lines.filter((line) => listFields(line, layout)).length;
  const layout = fits("word-first") >= fits("count-first") ? "word-first" : "count-first";
  return fits(layout) > 0 && 2 * fits(layout) >= lines.length ? layout : undefined;
}
