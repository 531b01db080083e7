import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../src/index.js";
import { decodeText, readTable, writeCsv } from "../src/tables/index.js";
import { readContour } from "../src/tables/internal.js";

const read = (text) =>
  readTable(text, "t.csv", ["word", "count"]).rows.map((row) => [
    row.get("word"),
    row.get("count"),
  ]);

test.each([
  "word,count\nNA,1\nnull,2\n",
  "Word;COUNT\r\nNA;1\r\n;\r\nnull;2",
  "My list, 2027\n\n count \tword\n1\tNA\r\n\n2\t null\r",
  'sep=;\n"word";"count";;\n"NA";"1";;\n"null";"2";;\n',
])("a table is the same however it was saved (%#)", (text) => {
  expect(read(text)).toEqual([
    ["NA", "1"],
    ["null", "2"],
  ]);
});

test.each([
  ["", /t.csv: the file is empty/],
  ["a,b\n1,2", /no header row has the columns word, count/],
  ['word,count\n"a\nb",1\nc,1,5', /line 4: the row has more cells/],
  ['word,count\na,1\n"b,2\nc,3', /line 3: a quoted cell is not closed/],
  ["word,count,Word\na,1,b", /two columns are named word/],
])("a damaged table is refused with its place (%#)", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("any text is written safely for a spreadsheet, and comes back unchanged", () => {
  const piece = fc.constantFrom("=", "+", "-", "@", "'", '"', ",", ";", "\t", "\n", "a", " ", "é");
  const word = fc.array(piece, { minLength: 1 }).map((parts) => parts.join("").trim());
  const property = fc.property(fc.array(word), (words) => {
    const csv = writeCsv(
      ["count", "word"],
      words.map((text) => ({ word: text, count: 1 })),
    );
    expect(csv).not.toMatch(/^1,"?[=+\-@]/m);
    expect(read(csv).map(([text]) => text)).toEqual(words);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("any bytes are read or refused as input", () => {
  const property = fc.property(fc.uint8Array(), fc.string(), (bytes, text) => {
    try {
      return Array.isArray(read(`word,count\n${text}${decodeText(bytes, "t.csv")}`));
    } catch (error) {
      return error instanceof InputError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("Unicode is decoded by its byte order mark, and other encodings are refused", () => {
  expect(decodeText(Buffer.from("\uFEFFé", "utf16le"), "t")).toBe("é");
  expect(decodeText(Buffer.from("\uFEFFé"), "t")).toBe("é");
  expect(() => decodeText(Buffer.from("a\r\né", "latin1"), "t")).toThrow(
    /line 2: this is not UTF-8/,
  );
});

test("a contour survives a spreadsheet, or says that it has not", () => {
  expect(readContour("10", 3)).toBe("010");
  expect(() => readContour("01", 3)).toThrow(/should be 3 digits/);
  expect(() => readContour("1.02E+11", 12)).toThrow(/rounded/);
});
