import Papa from "papaparse";
import { InputError } from "../errors.js";
import { unguardCell } from "./cells.js";
import { countLineEnds } from "./text.js";

/** Where a table's header is, and how its cells are separated. */
export interface Header {
  readonly delimiter: string;
  /** How many rows stand above it. */
  readonly row: number;
  /** Its names, trimmed and in lower case. */
  readonly columns: readonly string[];
}

/** One row of a table that has been read. */
export interface TableRow {
  readonly line: number;
  /** The trimmed text under a column, or "" if the table has no such column. */
  get(column: string): string;
}

/** A table as people save it, less its empty rows. */
export interface Table {
  readonly columns: readonly string[];
  /** The rows above the header: a title, or comments. */
  readonly preamble: readonly (readonly string[])[];
  readonly rows: readonly TableRow[];
}

const DELIMITERS = [",", "\t", ";", "|"];
const MAX_HEADER_ROW = 200;

function columnKey(name: string): string {
  return name.trim().toLowerCase();
}

/** Looks in a text's first 200 rows for one that names every `required` column, in any case. */
export function findHeader(text: string, required: readonly string[]): Header | undefined {
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(text, {
      delimiter,
      preview: MAX_HEADER_ROW,
      fastMode: false,
    });
    const rows = data.map((cells) => cells.map(columnKey));
    const row = rows.findIndex((cells) => required.every((c) => cells.includes(columnKey(c))));
    if (row >= 0) return { delimiter, row, columns: rows[row] };
  }
  return undefined;
}

/** Reads a table separated by commas, tabs, semicolons or bars that has the `required` columns. */
export function readTable(text: string, file: string, required: readonly string[]): Table {
  const rows: TableRow[] = [];
  return { ...scanTable(text, file, required, (row) => rows.push(row)), rows };
}

/** As `readTable`, but hands on each row in turn and keeps none. */
export function scanTable(
  text: string,
  file: string,
  required: readonly string[],
  visit: (row: TableRow) => void,
): Omit<Table, "rows"> {
  // One kind of line end, since a file edited on two systems has both.
  const plain = text.replace(/\r\n?/g, "\n");
  if (plain.trim() === "") throw InputError.at(file, undefined, "the file is empty.");
  const header = findHeader(plain, required);
  if (!header) {
    throw InputError.at(file, undefined, `no header row has the columns ${required.join(", ")}.`);
  }
  const { delimiter, columns } = header;
  const width = columns.findLastIndex((name) => name !== "") + 1;
  const preamble: string[][] = [];
  let [row, next] = [-1, 1];
  const step = ({ data: cells, errors }: Papa.ParseStepResult<string[]>): void => {
    const line = next;
    next += 1 + countLineEnds(cells.join());
    if (errors.length > 0) throw InputError.at(file, line, "a quoted cell is not closed.");
    if (++row < header.row) preamble.push(cells);
    if (row <= header.row || cells.every((cell) => cell.trim() === "")) return;
    if (cells.slice(width).some((cell) => cell.trim() !== "")) {
      const cause =
        `the row has more cells than the header. Quote any cell with ${JSON.stringify(delimiter)} ` +
        "in it, and save from R without row names.";
      throw InputError.at(file, line, cause);
    }
    const get = (column: string): string => {
      const index = columns.indexOf(columnKey(column));
      if (index !== columns.lastIndexOf(columnKey(column))) {
        throw InputError.at(file, undefined, `two columns are named ${column}.`);
      }
      return unguardCell(cells[index]?.trim() ?? "");
    };
    visit({ line, get });
  };
  Papa.parse<string[]>(plain, { delimiter, newline: "\n", fastMode: false, step });
  return { columns, preamble };
}

/** Runs `read`, and gives any input error that it throws a file and a line. */
export function atLine<T>(file: string, line: number | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? InputError.at(file, line, error.message) : error;
  }
}
