// The CSV that Ictus stores: a built corpus (a row a word) or a shape table (a row a shape).
import {
  type Datum,
  formatWord,
  InputError,
  parseWord,
  rimeClasses,
  type StressDetail,
  type Word,
} from "@ictus/core";
import {
  atLine,
  checkContourColumn,
  readContour,
  readTable,
  type TableRow,
  writeCsv,
} from "@ictus/core/tables";
import { checkFormatVersion, FORMAT_VERSION } from "../format-version.js";
import { readCount } from "./cells.js";
import { findCountColumn } from "./count-column.js";

/** How a table was made, as names and values. A name may come several times. */
export type Provenance = readonly (readonly [name: string, value: string])[];

/** A stored table's content. */
export interface Stored {
  readonly data: readonly Datum[];
  /** The stress detail, if the table states it. */
  readonly detail?: StressDetail;
  readonly provenance: Provenance;
  readonly notes: readonly string[];
}

/** The columns by which a stored table is known. */
export const STORED_COLUMNS: readonly string[] = ["rimes", "stress"];

/** The kinds of stress detail. */
export const STRESS_DETAILS: readonly StressDetail[] = ["full", "binary", "main"];

/** A word's shape in the papers' four classes, and the coda sizes that these leave out. */
export function shapeCells(word: Word): { rimes: string; codas: string } {
  return { rimes: formatWord(rimeClasses(word)), codas: word.map(({ coda }) => coda).join(" ") };
}

/**
 * Writes rows with their provenance in a last column, a fact a cell. So the header stays the first
 * row, no row is anything but data, and sorting the rows loses nothing.
 */
export function writeStored<T extends object>(
  columns: readonly (keyof T & string)[],
  rows: readonly T[],
  detail: StressDetail,
  provenance: Provenance,
): string {
  const facts = [
    ["format", `ictus-corpus ${FORMAT_VERSION}`],
    ["rows", rows.length],
    ["stress detail", detail],
    ...provenance,
  ].map(([name, value]) => `${name}: ${String(value).replace(/[|\r\n]/g, encodeURIComponent)}`);
  const each = Math.ceil(facts.length / rows.length);
  return writeCsv(
    [...columns, "provenance"],
    rows.map((row, i) => ({
      ...row,
      provenance: facts.slice(i * each, (i + 1) * each).join(" | "),
    })),
  );
}

/** Reads a built corpus or a shape table. Only `rimes` and `stress` must be there. */
export function parseStored(text: string, file: string, countColumn?: string): Stored {
  const table = readTable(text, file, STORED_COLUMNS);
  const { columns, rows: all } = table;
  const rows = all.filter(({ get }) => !(get(columns[0]).startsWith("#") && get("stress") === ""));
  const provenance: [string, string][] = [];
  let detail: StressDetail | undefined;
  const facts = rows.flatMap(({ line, get }) =>
    get("provenance")
      .split(" | ")
      .map((fact) => ({ line, parts: /^([a-z ]+): (.*)$/.exec(fact) })),
  );
  for (const { line, parts } of facts) {
    if (!parts) continue;
    const [, name, value] = parts;
    provenance.push([name, value]);
    if (name === "format") atLine(file, line, () => checkFormatVersion(value));
    if (name === "stress detail") detail = STRESS_DETAILS.find((each) => each === value);
  }
  const stated = provenance.reduce((sum, [name, n]) => sum + (name === "rows" ? Number(n) : 0), 0);
  if (rows.length < stated) {
    throw InputError.at(
      file,
      undefined,
      `it has ${rows.length} of its ${stated} rows, so it may be cut off. If you removed rows ` +
        `on purpose, remove "rows: ${stated}" from the provenance column too.`,
    );
  }
  const read = ["word", "stress", "types", "codas"];
  const { column: counted, notes } = findCountColumn(table, file, countColumn, read);
  const data = rows.map((row) => atLine(file, row.line, () => readRow(row, columns, counted)));
  // What Ictus wrote was contours, whatever a spreadsheet has done to them since.
  if (provenance.length === 0) {
    const cells = rows.map(({ line, get }, i) => ({
      line,
      text: get("stress"),
      syllables: data[i].word.length,
    }));
    checkContourColumn(cells, file);
  }
  if (data.length > 0 && !data.some(({ contour }) => contour.includes("1"))) {
    throw InputError.at(file, rows[0].line, "no word has a main stress, which is written 1.");
  }
  return { data, detail, provenance, notes };
}

function readRow({ get }: TableRow, columns: readonly string[], counted?: string): Datum {
  if (get("rimes") === "") throw new InputError("the row has no rimes. Fill it in or remove it.");
  const classes = parseWord(get("rimes"));
  const word = columns.includes("codas") ? withCodas(classes, get("codas")) : classes;
  const types = columns.includes("types") ? readCount(get("types"), true) : 1;
  return {
    word,
    contour: readContour(get("stress"), word.length),
    tokens: counted === undefined ? types : readCount(get(counted), true),
    types,
    // Words are stored in lower case, and a spreadsheet turns true into TRUE.
    ...(get("word") === "" ? {} : { spelling: get("word").normalize("NFC").toLowerCase() }),
  };
}

function withCodas(word: Word, cell: string): Word {
  const codas = /^\d\d?(\s+\d\d?)*$/.test(cell) ? cell.split(/\s+/).map(Number) : [];
  if (codas.length === word.length && word.every(({ coda }, i) => coda > 0 === codas[i] > 0)) {
    return word.map(({ long }, i) => ({ long, coda: codas[i] }));
  }
  throw new InputError(
    `the codas "${cell}" do not fit the rimes ${formatWord(word)}. ` +
      "Give each syllable's number of closing consonants, or remove that column.",
  );
}
