// Tables with a column of languages, and either Syllable Priority Codes or words.
import { type Contour, formatWord, InputError, type StressDetail, type Word } from "@ictus/core";
import {
  atLine,
  type ContourCell,
  checkContourColumn,
  findHeader,
  readContour,
  readTable,
  type TableRow,
} from "@ictus/core/tables";
import { describeByCode, MAX_CODE_LENGTH } from "../descriptions/priority-code.js";
import { describeByWords } from "../descriptions/word-list.js";
import type { DescribedLanguage, LanguageName, StressDescription } from "../language.js";
import type { DatabaseOptions } from "../options.js";
import { readStressedShape } from "./stressed-shape.js";

/** The most different word shapes that a table may have. */
export const MAX_SHAPES = 10_000;

const LANGUAGE = ["language", "lect", "language name", "name"];
const SPC = ["spc", "syllable priority code"];
const SHAPE = ["shape", "word shape", "rimes", "word"];
const STRESS = ["stress", "contour", "stress pattern"];

/** Reads a table of codes or of words. Gives nothing if no header is that of either. */
export function readLanguageTable(
  text: string,
  file: string,
  options: DatabaseOptions,
): DescribedLanguage[] | undefined {
  const { languageColumn, spcColumn, shapeColumn, stressColumn } = options;
  const codes = spcColumn ? [spcColumn] : (shapeColumn ?? stressColumn) ? [] : SPC;
  const shapes = shapeColumn ? [shapeColumn] : spcColumn ? [] : SHAPE;
  for (const language of languageColumn ? [languageColumn] : LANGUAGE) {
    if (!findHeader(text, [language])) continue;
    const column = [...codes, ...shapes].find((name) => findHeader(text, [language, name]));
    if (!column) continue;
    const required = [language, column, ...(stressColumn ? [stressColumn] : [])];
    const { rows, columns } = readTable(text, file, required);
    if (codes.includes(column)) return readCodes(rows, file, language, column);
    const stress = stressColumn ?? STRESS.find((name) => columns.includes(name));
    return readWords(rows, file, { language, shape: column, stress }, options.detail);
  }
  return undefined;
}

function nameOf(row: TableRow, column: string, file: string): LanguageName {
  const language = row.get(column).normalize("NFC");
  if (language === "") throw InputError.at(file, row.line, "the row names no language.");
  return { language, family: row.get("family"), code: row.get("iso") || row.get("glottocode") };
}

function readCodes(
  rows: readonly TableRow[],
  file: string,
  language: string,
  column: string,
): DescribedLanguage[] {
  const descriptions = new Map<string, StressDescription>();
  return rows.map((row) => {
    const code = row.get(column);
    if (code.length > MAX_CODE_LENGTH) {
      throw InputError.at(file, row.line, `the code is over ${MAX_CODE_LENGTH} characters long.`);
    }
    const description = descriptions.get(code) ?? describeByCode(code);
    descriptions.set(code, description);
    return { ...nameOf(row, language, file), description };
  });
}

interface Listing {
  readonly name: LanguageName;
  readonly contours: Map<number, Contour[]>;
  monosyllables: number;
}

function readWords(
  rows: readonly TableRow[],
  file: string,
  columns: { language: string; shape: string; stress: string | undefined },
  detail: DatabaseOptions["detail"],
): DescribedLanguage[] {
  const stressOf = (row: TableRow): string => (columns.stress ? row.get(columns.stress) : "");
  const cells: ContourCell[] = [];
  const shapes: Word[] = [];
  const indexes = new Map<string, number>();
  const listings = new Map<string, Listing>();
  let listing: Listing | undefined;
  for (const row of rows) {
    if (row.get(columns.language).startsWith("#") && row.get(columns.shape) === "") continue;
    // People name a language once, beside the first of its words.
    if (!listing || row.get(columns.language) !== "") {
      const name = nameOf(row, columns.language, file);
      const key = name.language.toLowerCase();
      listing = listings.get(key) ?? { name, contours: new Map(), monosyllables: 0 };
      listings.set(key, listing);
    }
    const { word, contours } = atLine(file, row.line, () =>
      readWord(row.get(columns.shape), stressOf(row)),
    );
    cells.push({ line: row.line, text: stressOf(row), syllables: word.length });
    if (word.length === 1) {
      listing.monosyllables++;
      continue;
    }
    const index = indexes.get(formatWord(word)) ?? shapes.push(word) - 1;
    indexes.set(formatWord(word), index);
    if (shapes.length > MAX_SHAPES) {
      throw InputError.at(file, row.line, `the table passes the limit of ${MAX_SHAPES} shapes.`);
    }
    listing.contours.set(index, [
      ...new Set([...(listing.contours.get(index) ?? []), ...contours]),
    ]);
    if ((listing.contours.get(index)?.length ?? 0) > MAX_VARIANTS) {
      throw InputError.at(file, row.line, `a shape passes the limit of ${MAX_VARIANTS} contours.`);
    }
  }
  checkContourColumn(cells, file);
  const lists = [...listings.values()].map((each) => ({
    ...each,
    detail: markedDetail([...each.contours.values()].flat(), detail),
  }));
  const descriptions = describeByWords(shapes, lists);
  return lists.map(({ name }, i) => ({ ...name, description: descriptions[i] }));
}

const MAX_VARIANTS = 100;

function readWord(shape: string, stress: string): { word: Word; contours: Contour[] } {
  const { word, contour: marked } = readStressedShape(shape);
  const variants = stress === "" ? [] : stress.split(/[/~]|\bor\b/i, MAX_VARIANTS + 1);
  const written = variants.map((each) =>
    readContour(/[lhvσĺ]/i.test(each) ? readStressedShape(each).contour : each.trim(), word.length),
  );
  if (/[12]/.test(marked) && written.length > 0 && !written.includes(marked)) {
    throw new InputError(`the marks on "${shape}" say ${marked}, but its stress is "${stress}".`);
  }
  const contours = written.length > 0 ? written : [marked];
  if (word.length > 1 && !contours.every((contour) => contour.includes("1"))) {
    throw new InputError(
      `"${shape}" has no main stress. Give a digit a syllable in a stress column (1 main, 2 ` +
        "secondary, 0 none), or put ˈ before the syllable. A spreadsheet hides a leading '.",
    );
  }
  return { word, contours };
}

// A list that marks no secondary stress may only have left it out, so by default it is not compared.
function markedDetail(
  contours: readonly Contour[],
  stated: DatabaseOptions["detail"],
): StressDetail {
  if (contours.some((contour) => /1.*1/.test(contour))) return "binary";
  return stated ?? (contours.some((contour) => contour.includes("2")) ? "full" : "main");
}
