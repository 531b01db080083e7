// Languages side by side: a row for each word, `[L H L]`, and a column for each language, `[L2 H1 L]`.
import { type Contour, formatWord, InputError, parseWord, type Word } from "@ictus/core";
import { remember } from "@ictus/core/internal";
import { atLine, findLayout, isAside, plainLineEnds, scanRows } from "@ictus/core/internal/tables";
import { type DescribedLanguage, remarks } from "../language.js";
import { WEIGHT_RIMES } from "../words.js";
import { MAX_SHAPES } from "./language-words.js";

const FORM = /^[[/|]?\s*([LHS][012]?[\s.-]*)+[\]/|]?$/i;

/** Reads such a table, or gives nothing if no row has words like those. */
export function readSideBySide(whole: string, file: string): DescribedLanguage[] | undefined {
  const text = plainLineEnds(whole);
  const found = findLayout(text, []);
  if (!found) return undefined;
  const isInput = (cell: string): boolean => FORM.test(cell) && !/\d/.test(cell);
  const isWordRow = (cells: readonly string[]): boolean =>
    cells.some(isInput) && cells.some((cell) => FORM.test(cell) && cell.includes("1"));
  const inputs = found.sample.find(isWordRow)?.findIndex(isInput);
  if (inputs === undefined) return undefined;
  // A column of numbers or remarks has no words, and is listed as such.
  const ofRemarks = found.columns.map((_, column) => {
    const cells = found.sample.filter(isWordRow).flatMap((row) => row[column] || []);
    return cells.length > 0 && !cells.some((cell) => FORM.test(cell));
  });

  let names: readonly string[] = [];
  const lists: Map<string, { word: Word; contours: Contour[] }>[] = [];
  let [rows, monosyllables] = [0, 0];
  scanRows(text, file, { ...found, row: -1 }, ({ line }, cells) => {
    if (isAside(cells)) return;
    // The last row above the words is the header.
    if (rows === 0 && !isWordRow(cells)) names = cells;
    else atLine(file, line, () => readRow(cells[inputs], cells));
  });
  function readRow(input: string, cells: readonly string[]): void {
    if (++rows > MAX_SHAPES)
      throw new InputError(`the table passes the limit of ${MAX_SHAPES} words.`);
    const { word } = readForm(input);
    if (word.length === 1) monosyllables++;
    cells.forEach((cell, l) => {
      if (l === inputs || cell === "" || (ofRemarks[l] && !FORM.test(cell))) return;
      if (!names[l]) throw new InputError(`column ${l + 1} has no language's name above it.`);
      lists[l] ??= new Map();
      const form = readForm(cell);
      if (formatWord(form.word) !== formatWord(word))
        throw new InputError(`"${cell}" is not the word ${input}.`);
      if (form.contour.split("1").length !== 2)
        throw new InputError(`"${cell}" must have one main stress, marked 1.`);
      if (word.length === 1) return;
      const { contours } = remember(lists[l], formatWord(word), () => ({
        word,
        contours: [] as Contour[],
      }));
      if (!contours.includes(form.contour)) contours.push(form.contour);
    });
  }
  const note = remarks(monosyllables > 0 && `monosyllables left out: ${monosyllables}`);
  return names.flatMap((name, l): DescribedLanguage[] => {
    if (l === inputs || name === "") return [];
    const description = {
      kind: "words",
      words: lists[l] ?? new Map(),
      detail: "full",
      note,
    } as const;
    return [{ language: name.normalize("NFC"), family: "", code: "", description }];
  });
}

function readForm(cell: string): { word: Word; contour: Contour } {
  if (cell.length > 200 || !FORM.test(cell))
    throw new InputError(`"${cell.slice(0, 60)}" is not a word like [L H1 L].`);
  const syllables = cell.toUpperCase().match(/[LHS][012]?/g) ?? [];
  return {
    word: parseWord(syllables.map((each) => WEIGHT_RIMES["LHS".indexOf(each[0])]).join(".")),
    contour: syllables.map((each) => each[1] ?? "0").join(""),
  };
}
