import Papa from "papaparse";
import { guardCell } from "./cells.js";

/** A value in a table. A list is written with spaces between its items. */
export type Cell = string | number | boolean | null | undefined | readonly string[];

/** A table's row, by column name. */
export type Row = Readonly<Record<string, Cell>>;

/** CSV that is safe in a spreadsheet: a header, then a line a row. Null is an empty cell. */
export function writeCsv<T extends object>(
  columns: readonly (keyof T & string)[],
  rows: readonly T[],
): string {
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  return `${Papa.unparse(
    lines.map((line) => line.map(csvCell)),
    { newline: "\n" },
  )}\n`;
}

function csvCell(cell: unknown): unknown {
  if (Array.isArray(cell)) return guardCell(cell.join(" "));
  return typeof cell === "string" ? guardCell(cell) : cell;
}
