import { type Datum, InputError, parseWord } from "@ictus/core";
import { atLine, readCount, type Thousands } from "@ictus/core/internal/tables";

const RIMES: Readonly<Record<string, string>> = { x: "V", c: "VC", p: "VC", a: "VCC", l: "VV" };
const SHAPE = new RegExp(`^[${Object.keys(RIMES).join("")}]+$`, "i");

function separatorOf(line: string): string {
  return ["\t", ";", "|", ","].find((mark) => line.includes(mark)) ?? " ";
}

function cellsOf(line: string): string[] {
  const separator = separatorOf(line);
  // A quoted number may have the separator between its thousands.
  const plain = line.replace(/"([^"]*)"/g, (_, cell: string) => cell.replaceAll(separator, "'"));
  return plain
    .split(separator)
    .map((cell) => cell.trim())
    .filter((cell) => cell !== "");
}

function isRow(cells: readonly string[]): boolean {
  return cells.length === 3 && SHAPE.test(cells[0]) && /^\d/.test(cells[1]);
}

/** Whether a text is in the format of Pearl, Ho & Detrano (2014): rows like `XxL 266 40`. */
export function isPearlCounts(text: string): boolean {
  return text.split(/[\r\n]+/, 20).some((line) => isRow(cellsOf(line)));
}

/** Reads Pearl's counts. A letter is a rime, and upper case is stressed. */
export function parsePearlCounts(text: string, file: string, thousands?: Thousands): Datum[] {
  const data: Datum[] = [];
  text.split(/\r\n?|\n/).forEach((line, i) => {
    const cells = cellsOf(line);
    const [shape, tokens, types] = cells;
    const isTitle = data.length === 0 && !SHAPE.test(shape) && !/^\d+$/.test(tokens);
    if (cells.length === 0 || shape.startsWith("#") || isTitle) return;
    atLine(file, i + 1, () => {
      if (!isRow(cells)) {
        throw new InputError(
          "expected a shape in X, C, P, A and L, then tokens and types: XxL 266 40.",
        );
      }
      const letters = [...shape];
      data.push({
        word: parseWord(letters.map((letter) => RIMES[letter.toLowerCase()]).join(".")),
        contour: letters.map((letter) => (letter === letter.toLowerCase() ? "0" : "1")).join(""),
        tokens: readCount(tokens, separatorOf(line), thousands),
        types: readCount(types, separatorOf(line), thousands),
      });
    });
  });
  return data;
}
