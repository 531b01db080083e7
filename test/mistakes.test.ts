// Inputs that could be taken for something else, and slips that must lose nothing.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ictus, ROOT, refusal, rows, scratch } from "./ictus.js";

function file(name, text) {
  const path = join(scratch(), name);
  writeFileSync(path, text);
  return path;
}

const initial = (path, ...options) => rows("score", path, "--grammar", "Trochee", ...options)[0];

test.each([
  ["word,ipa", "pata,ˈpata", "taka,taˈka"],
  ["rimes,stress", "V.V,10", "V.V,01"],
])("a column of counts beside %s is read, asked about or named", (header, first, second) => {
  const table = (column) => file("t.csv", `${header},${column}\n${first},9\n${second},1\n`);
  expect(initial(table("n")).tokens).toBe(0.9);
  expect(refusal("score", table("Freq in corpus"))).toMatch(/--count-column "freq in corpus"/);
  expect(initial(table("Freq in corpus"), "--count-column", "Freq in corpus").tokens).toBe(0.9);
  expect(initial(table("Freq in corpus"), "--count-column", "none").tokens).toBe(0.5);
  expect(ictus(["score", table("heard")]).stderr).toMatch(/each word counts once. If heard has/);
});

test("a list with a header alone has no words, and one without spellings is read", () => {
  expect(refusal("score", file("t.csv", "word,ipa,count\n"))).toMatch(/has no words/);
  expect(initial(file("t.csv", "word,ipa,count\n,ˈpata,9\n,taˈka,1\n")).tokens).toBe(0.9);
});

test("a syllable's number is not taken for a contour that has lost its zeros", () => {
  const ambiguous = /line 2: is the stress 1 a syllable's number/;
  expect(refusal("score", file("t.csv", "rimes,stress\nV.V,1\nV.V.V,1\n"))).toMatch(ambiguous);
  expect(
    refusal("attest", file("t.csv", "language,shape,stress\nA,V.V.V,1\nB,V.V.V,010\n")),
  ).toMatch(ambiguous);
  expect(initial(file("t.csv", "rimes,stress\nV.V,1\nV.V,10\n")).tokens).toBe(0.5);
});

test.each(["ˈmana/maˈna", "/ˈmana/ /maˈna/", "[ˈmana] [maˈna]", "ˈmana / maˈna", "ˈmana or maˈna"])(
  "the first of the variants %s is read",
  (ipa) => {
    const exceptions = rows("score", file("t.tsv", `mana\t${ipa}\n`), "--exceptions", "none");
    expect(exceptions).toMatchObject([{ rimes: "V.V", stress: "10" }]);
  },
);

test("a repeated row adds tokens, and no type", () => {
  const path = file("t.tsv", "pata\tˈpata\t5\npata\tˈpata\t4\ntaka\ttaˈka\t1\n");
  expect(initial(path)).toMatchObject({ tokens: 0.9, types: 0.5 });
});

test("an input is not replaced, even by force", () => {
  const path = file("story.txt", "a little giraffe");
  expect(refusal("corpus", "build", path, "--out", path, "--force")).toMatch(/is an input/);
  expect(refusal("typology", "--system", "none", "--out", path)).toMatch(/cannot be a folder/);
  expect(readFileSync(path, "utf8")).toBe("a little giraffe");
});

test.each([
  ['{ name: "edpl", start() {} }', /name edpl is taken/],
  ['{ name: "a", settings: { rate: 0.1 }, start() {} }', /setting rate of a must be like/],
  ['{ name: "a", start: () => ({ hear() {} }) }', /must return . probabilities, listen/],
  ["{ name: }", /node --check/],
])("a learner's module is told what is wrong with %s", (code, message) => {
  const path = file("mine.mjs", `export default ${code};`);
  expect(refusal("typology", "--lengths", "3", "--learner", path)).toMatch(message);
});

test("a grammar given twice, or for the wrong theory, is refused", () => {
  expect(refusal("stress", "V.V", "--grammar", "QS", "--grammar", "none")).toMatch(/once/);
  expect(refusal("stress", "V.V", "--grammar", "english")).toMatch(/Add --theory halle-vergnaud/);
});

test("a language that is not strictly attested can be explained, or is told why not", () => {
  expect(ictus(["explain", "Latin", "--max-steps", "500"]).stderr).toMatch(
    /Latin, Classical is not strictly/,
  );
  const notes = join(ROOT, "examples/field-notes.csv");
  expect(ictus(["explain", "Middlemark", "--attestation", notes]).stdout).toMatch(
    /cannot express it/,
  );
  expect(refusal("typology", "--system", "Middlemark", "--attestation", notes)).toMatch(
    /beyond.*nearest system/,
  );
});
