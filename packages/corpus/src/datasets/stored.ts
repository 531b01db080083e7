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
  ColumnFinder,
  findLayout,
  isAside,
  type Layout,
  readCount,
  scanRows,
} from "@ictus/core/internal/tables";
import {
  atLine,
  checkContourColumn,
  readContour,
  type TableRow,
  writeCsv,
} from "@ictus/core/tables";
import { checkFormatVersion, FORMAT_VERSION } from "../format-version.js";
import { type DatasetOptions, STRESS_DETAILS } from "./options.js";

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

const STORED_COLUMNS = ["rimes", "stress"];

/** The layout of a built corpus or a shape table, if a text is one. */
export function storedLayout(text: string): Layout | undefined {
  const layout = findLayout(text, STORED_COLUMNS);
  return STORED_COLUMNS.every((name) => layout?.columns.includes(name)) ? layout : undefined;
}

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
export function parseStored(
  text: string,
  file: string,
  layout: Layout,
  options: DatasetOptions,
): Stored {
  const { columns, delimiter } = layout;
  const rows: TableRow[] = [];
  scanRows(text, file, layout, (row, cells) => {
    if (!(isAside(cells) && row.get("stress") === "")) rows.push(row);
  });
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
  const finder = new ColumnFinder(layout, ["word", "stress", "types", "codas"]);
  const counted = atLine(file, undefined, () => finder.findCounts(options.countColumn));
  const notes = finder.describeUncounted(file);
  // What Ictus wrote was whole numbers, so a dot or a comma in them can only part thousands.
  const count = (cell: string): number => {
    const mark = cell.includes(".") ? "dot" : "comma";
    return readCount(cell, delimiter, provenance.length > 0 ? mark : options.thousands);
  };
  const data = rows.map((row) =>
    atLine(file, row.line, () => readRow(row, columns, count, counted)),
  );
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

function readRow(
  { get }: TableRow,
  columns: readonly string[],
  count: (cell: string) => number,
  counted?: string,
): Datum {
  if (get("rimes") === "") throw new InputError("the row has no rimes. Fill it in or remove it.");
  const classes = parseWord(get("rimes"));
  const word = columns.includes("codas") ? withCodas(classes, get("codas")) : classes;
  const types = columns.includes("types") ? count(get("types")) : 1;
  return {
    word,
    contour: readContour(get("stress"), word.length),
    tokens: counted === undefined ? types : count(get(counted)),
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
