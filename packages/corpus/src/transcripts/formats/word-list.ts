import { unguardCell } from "@ictus/core/tables";
import { Damage, excerpt } from "../damage.js";
import { ANYONE } from "../selection/speakers.js";
import type { Tally } from "../tally.js";
import { isBlank, listFields, listLayout } from "./list-lines.js";
import { readMainTier } from "./main-tier.js";
import { lineReader, type Reader } from "./reader.js";
import { headerWith, readCount, tableReader } from "./table.js";

const WORD_COLUMNS = ["word", "words", "form", "wordform", "spelling", "type", "token"];
const COUNT_COLUMNS = ["count", "counts", "frequency", "freq", "freqcount", "tokens", "n"];
const EXPECTED = 'Give a word and its count on each line, or head two columns "word" and "count".';

/** Whether a text has the header of a word-frequency list. */
export function hasListHeader(head: string): boolean {
  return headerWith(head, WORD_COLUMNS, COUNT_COLUMNS) !== undefined;
}

/** Reads a word-frequency list, with or without a header. Its words may have CHAT's marks. */
export function reader(tally: Tally, head: string): Reader {
  const speaker = tally.speaker(ANYONE);
  let rows = 0;
  let sum = 0;
  function entry(word: string, count: string, delimiter: string, line: number): void {
    if (!tally.takesAtAge(speaker, undefined)) return;
    const times = readCount(count, delimiter);
    if (typeof times === "string") tally.problem(line, times);
    else if (word === "") tally.problem(line, "the row has a count but no word.");
    else if (rows > 1 && times === sum && /^(grand )?(total|sum):?$/i.test(word)) {
      tally.problem(line, "this is the sum of the rows above, not a word. Delete the row.");
    } else {
      rows++;
      sum += times;
      tally.addOrReport(readMainTier(word), line, times);
    }
  }

  const header = headerWith(head, WORD_COLUMNS, COUNT_COLUMNS);
  if (header) {
    const { delimiter, found } = header;
    const [word, count] = found;
    return tableReader(tally, header, (get, line) => entry(get(word), get(count), delimiter, line));
  }
  const layout = listLayout(head);
  if (!layout) {
    const hint = "A childes-db export needs its gloss column.";
    throw new Damage(`this is not a word-frequency list. ${EXPECTED} ${hint}`);
  }
  const onLine = (text: string, line: number): void => {
    if (isBlank(text) || isSpacedHeader(text)) return;
    const fields = listFields(text, layout);
    if (fields) entry(unguardCell(fields.word), fields.count, fields.gap.trim(), line);
    else tally.problem(line, `${excerpt(text)} is not a word and a count. ${EXPECTED}`);
  };
  return lineReader(onLine, onLine);
}

// As over the aligned table that Ictus itself prints.
function isSpacedHeader(text: string): boolean {
  const names = text.trim().toLowerCase().split(/\s+/);
  const has = (columns: string[]): boolean => names.some((name) => columns.includes(name));
  return names.length === 2 && has(WORD_COLUMNS) && has(COUNT_COLUMNS);
}
