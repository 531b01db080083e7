// Languages side by side: a row for each word, `[L H L]`, and a column for each language, `[L2 H1 L]`.
import { type Contour, formatWord, InputError, parseWord, type Word } from "@ictus/core";
import { remember } from "@ictus/core/internal";
import { findLayout, isAside, plainLineEnds, scanRows } from "@ictus/core/internal/tables";
import { atLine } from "@ictus/core/tables";
import { type DescribedLanguage, remarks } from "../language.js";
import { WEIGHT_RIMES } from "../words.js";
import { MAX_SHAPES } from "./language-words.js";

const FORM = /^[[/|]?\s*([LHS][012]?[\s.-]*)+[\]/|]?$/i;

/** Reads such a table, or gives nothing if its first column is not of words like that. */
export function readSideBySide(whole: string, file: string): DescribedLanguage[] | undefined {
  const text = plainLineEnds(whole);
  const found = findLayout(text, []);
  if (!found) return undefined;
  const isWordRow = (cells: readonly string[]): boolean =>
    FORM.test(cells[0]) &&
    !/\d/.test(cells[0]) &&
    cells.slice(1).some((cell) => FORM.test(cell) && cell.includes("1"));
  if (!found.sample.some(isWordRow)) return undefined;

  let names: readonly string[] = [];
  const lists: Map<string, { word: Word; contours: Contour[] }>[] = [];
  let [rows, monosyllables] = [0, 0];
  scanRows(text, file, { ...found, row: -1 }, ({ line }, cells) => {
    if (isAside(cells)) return;
    // The last row above the words is the header.
    if (rows === 0 && !isWordRow(cells)) names = cells;
    else atLine(file, line, () => readRow(cells));
  });
  function readRow([input, ...cells]: readonly string[]): void {
    if (++rows > MAX_SHAPES)
      throw new InputError(`the table passes the limit of ${MAX_SHAPES} words.`);
    const { word } = readForm(input);
    if (word.length === 1) monosyllables++;
    cells.forEach((cell, l) => {
      if (cell === "") return;
      if (!names[l + 1]) throw new InputError(`column ${l + 2} has no language's name above it.`);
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
  return names.slice(1).flatMap((name, l): DescribedLanguage[] => {
    if (name === "") return [];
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
