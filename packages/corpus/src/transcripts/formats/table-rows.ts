import { countLineEnds, unguardCell } from "@ictus/core/internal/tables";
import Papa from "papaparse";
import { Damage } from "../damage.js";
import type { Tally } from "../tally.js";
import { checkLength, type Reader } from "./reader.js";
import { type SpeechLayout, spacesToTabs } from "./table-layout.js";

/** The trimmed text under a column, or "" if the table has no such column. */
export type Cells = (column: string) => string;

/** A reader that hands on the rows below a table's header, without holding the table. */
export function tableReader(
  tally: Tally,
  header: SpeechLayout,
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
    if (/^\s*# /.test(cells[0]) || (header.row < 0 && cells[0].startsWith("#"))) return;
    if (isUnfinished && cells.length < width) {
      tally.problem(line, "the last row is short of cells, so the file may be cut off.");
    } else if (cells.length > width && cells.slice(width).some((cell) => cell.trim() !== "")) {
      const fix = header.isSpaced ? "" : ` Quote any cell with "${delimiter}" in it.`;
      tally.problem(
        line,
        `the row has more cells than the ${header.row < 0 ? "others" : "header"}.${fix}`,
      );
    } else {
      onRow((column) => {
        if (doubled.has(column)) throw new Damage(`two columns are named ${column}.`);
        return unguardCell(cells[places.get(column) ?? -1]?.trim() ?? "");
      }, line);
    }
  }

  function parse(lines: string, isLast: boolean): number {
    const text = header.isSpaced ? spacesToTabs(lines) : lines;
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
    return header.isSpaced ? lines.length : meta.cursor;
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
