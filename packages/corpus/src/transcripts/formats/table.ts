import { countLineEnds, findHeader, type Header, unguardCell } from "@ictus/core/tables";
import Papa from "papaparse";
import { Damage, excerpt } from "../damage.js";
import type { Tally } from "../tally.js";
import { checkLength, type Reader } from "./reader.js";

/** The trimmed text under a column, or "" if the table has no such column. */
export type Cells = (column: string) => string;

/** A header that has one column of each of two lists, and the names of those two. */
export function headerWith(
  head: string,
  firsts: readonly string[],
  seconds: readonly string[],
): (Header & { readonly found: readonly [string, string] }) | undefined {
  // Parsing is slow, so first see which names stand anywhere as a whole cell.
  const isCell = (name: string): boolean =>
    new RegExp(`(^|[,;|\\t"]) *${name} *([,;|\\t"]|$)`, "im").test(head);
  for (const first of firsts.filter(isCell)) {
    for (const second of seconds.filter(isCell)) {
      const header = findHeader(head, [first, second]);
      if (header) return { ...header, found: [first, second] };
    }
  }
  return undefined;
}

/** A reader that hands on the rows below a table's header, without holding the table. */
export function tableReader(
  tally: Tally,
  header: Header,
  onRow: (get: Cells, line: number) => void,
): Reader {
  const { columns, delimiter } = header;
  const width = columns.findLastIndex((name) => name !== "") + 1;
  const places = new Map(columns.map((name, place) => [name, place]));
  const doubled = new Set(columns.filter((name, place) => places.get(name) !== place));
  let rest = "";
  let rows = 0;
  let nextLine = 1;

  function row(cells: readonly string[], line: number, isUnfinished: boolean): void {
    if (rows++ <= header.row || cells.every((cell) => cell.trim() === "")) return;
    if (isUnfinished && cells.length < width) {
      tally.problem(line, "the last row is short of cells, so the file may be cut off.");
    } else if (cells.length > width && cells.slice(width).some((cell) => cell.trim() !== "")) {
      const fix = `Quote any cell with "${delimiter}" in it.`;
      tally.problem(line, `the row has more cells than the header. ${fix}`);
    } else {
      onRow((column) => {
        if (doubled.has(column)) throw new Damage(`two columns are named ${column}.`);
        return unguardCell(cells[places.get(column) ?? -1]?.trim() ?? "");
      }, line);
    }
  }

  function parse(text: string, isLast: boolean): number {
    const parser = new Papa.Parser({ delimiter, newline: "\n" });
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !isLast);
    const hasQuotes = text.includes('"');
    data.forEach((cells, index) => {
      const line = nextLine;
      nextLine += 1 + (hasQuotes ? countLineEnds(cells.join()) : 0);
      if (index !== errors[0]?.row) row(cells, line, isLast);
      else if (isLast && !text.includes("\n")) {
        tally.problem(line, "a quoted cell is not closed, so the file may be cut off.");
      } else throw new Damage("a quoted cell is not closed.", line);
    });
    return meta.cursor;
  }

  return {
    write(text: string): void {
      rest += text;
      rest = rest.slice(parse(rest.slice(0, rest.lastIndexOf("\n") + 1), false));
      checkLength(rest.length, nextLine);
    },
    end(): void {
      parse(rest, true);
    },
  };
}

const MAX_COUNT = 1e12;

/** A count as a table has it (`1200`, `1,200`, `1200.0`, R's `1e+05`), or what is wrong with it. */
export function readCount(cell: string, delimiter: string): number | string {
  // Where semicolons part the cells, the comma is a decimal sign. 1.000 could be either.
  const isGrouped =
    /^[1-9]\d{0,2}([ \u00a0\u202f']\d{3})+$/.test(cell) ||
    (delimiter !== ";" && /^[1-9]\d{0,2}(,\d{3})+$/.test(cell));
  const plain = isGrouped ? cell.replace(/\D/g, "") : cell.replace(/[.,]00?$/, "");
  const count = /^\d+$|^\d(\.\d+)?e\+?\d+$/i.test(plain) ? Number(plain) : Number.NaN;
  if (Number.isInteger(count) && count <= MAX_COUNT) return count;
  return `the count ${excerpt(cell)} should be a whole number from 0 to 10^12, written as in 1200.`;
}
