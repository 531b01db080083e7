import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { allWords, analyse, halleVergnaud, parseGrammar } from "@ictus/core";
import { describe, expect, test } from "vitest";
import { DATA, ictus, rows, scratch } from "./ictus.js";

const ENGLISH = "QS-VC-H,Em-Right,Ft-Dir-Rt,B-2,B-Syl,Ft-Hd-Left";

test("the unbiased learners miss English, and choose the last two grammars of Table 2", () => {
  const out = scratch();
  const figures: { figure: string; measured: number | null }[] = rows(
    ...["replicate", "pearl-2011", "--runs", "3", "--out", out],
  );
  const measured = (pattern: RegExp) =>
    figures.filter(({ figure }) => pattern.test(figure)).map((row) => row.measured);
  expect(measured(/^pearl-.*reach English/)).toHaveLength(35);
  expect(measured(/^Table 1/).map((share) => Number(share) < 1)).toEqual(Array(4).fill(true));
  expect(measured(/^Footnote 5, all learners/)[0]).toBeGreaterThan(25);
  expect(measured(/^Table 2, QI.*rank/).map((rank) => rank === 1 || rank === 2)).toEqual([
    true,
    true,
  ]);
  expect(measured(/^(Table 1|Footnote|Forced|Child|Adult|Grammars chosen)/)).not.toContain(null);
  for (const file of ["figures.csv", "controls/runs.csv", "monosyllables/runs.csv"]) {
    expect(existsSync(join(out, file)), file).toBe(true);
  }
});

test("but they do reach it, in more than 1% of runs, from words with no exceptions", () => {
  const english = parseGrammar(halleVergnaud, "english");
  const lines = allWords([2, 3, 4]).flatMap((word) => {
    const { stress } = analyse(halleVergnaud, english, word);
    if (stress === null) return [];
    const letters = word.map(({ long, coda }, i) => ["xcl", "XCL"][stress[i]][long ? 2 : coda]);
    return `${letters.join("")}\t1\t1\n`;
  });
  const file = join(scratch(), "regular.txt");
  writeFileSync(file, lines.join(""));
  const figures = rows("replicate", "pearl-2011", file, "--runs", "30", "--max-steps", "5000");
  const { measured } = figures.find(({ figure }) => figure.startsWith("Table 1, Count Bayes"));
  expect(measured).toBeGreaterThan(2);
});

describe.skipIf(!DATA)("the counts of Pearl, Ho & Detrano (2014)", () => {
  const counts = join(DATA, "pearl-2014/condensed_HV.txt");
  const scores = (): { grammar: string; tokens: number; types: number }[] =>
    rows("score", counts, "--theory", "halle-vergnaud");

  test("English scores 71.64% and 59.33%, and 50 and 44 grammars beat it", () => {
    expect(scores().find(({ grammar }) => grammar === ENGLISH)).toMatchObject({
      tokens: expect.closeTo(0.7164, 4),
      types: expect.closeTo(0.5933, 4),
      better_by_tokens: 50,
      better_by_types: 44,
    });
  });

  test("110 scores equal those of Pearl's script to nine digits", () => {
    const CODES = [
      ["QI", "QS-VC-H", "QS-VC-L"],
      ["Em-Left", "Em-Right", "Em-None"],
      ["Ft-Dir-Left", "Ft-Dir-Rt"],
      ["Unb", "B-2,B-Syl", "B-3,B-Syl", "B-2,B-Mor", "B-3,B-Mor"],
      ["Ft-Hd-Left", "Ft-Hd-Rt"],
    ];
    const hers = readFileSync(join(DATA, "pearl-2014/compatibility_HV.txt"), "utf8")
      .trim()
      .split("\n")
      .map((line) => {
        const [tokens, types, ...codes] = line.trim().split(/\s+/).map(Number);
        return { grammar: codes.map((code, i) => CODES[i][code - 1]).join(), tokens, types };
      })
      // Here her script departs from the paper.
      .filter(({ grammar }) => !/B-3,B-Mor|Em-(Left|None),Ft-Dir-Rt.*Ft-Hd-Rt/.test(grammar));
    const ours = new Map(scores().map((row) => [row.grammar, row]));
    expect(hers).toHaveLength(110);
    for (const { grammar, tokens, types } of hers) {
      expect(ours.get(grammar), grammar).toMatchObject({
        tokens: expect.closeTo(tokens, 9),
        types: expect.closeTo(types, 9),
      });
    }
  });

  test("by parsing, 2,424 of the 9! orders reach English", () => {
    expect(ictus(["orders", counts, "--method", "parsing"]).stderr).toContain(
      "2,424 of 362,880 orders are viable",
    );
  });
});
