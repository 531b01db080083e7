import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ictus, ROOT, refusal, rows, scratch } from "./ictus.js";

const HV = ["--theory", "halle-vergnaud"];
const LIST = join(ROOT, "examples/word-list.tsv");

describe("ictus score", () => {
  test("gives every grammar, best first, and says what it compared", () => {
    const { stdout, stderr } = ictus([
      "score",
      "english-child-directed",
      ...HV,
      "--format",
      "json",
    ]);
    const scores: { tokens: number; better_by_tokens: number }[] = JSON.parse(stdout);
    expect(scores).toHaveLength(156);
    expect(scores.map((row) => row.better_by_tokens)).toEqual(
      scores.map(({ tokens }) => scores.findIndex((row) => row.tokens === tokens)),
    );
    expect(stderr).toMatch(/stressed against unstressed.*Monosyllables left out: \d.*can pass/s);
  });

  test("shows ties as ties, in words", () => {
    const ties = rows("score", LIST, "--ties");
    expect(ties.reduce((sum: number, tie: { tied: number }) => sum + tie.tied, 0)).toBe(2048);
    expect(ties[0]).toMatchObject({ tokens: 1, better_by_tokens: 0, tie: 1 });
    expect(ties[0].description).toContain("penultimate stress if heavy, else antepenultimate");
    expect(ties[1].better_by_tokens).toBe(ties[0].tied);
  });

  test("lists exceptions as words for a built corpus, and as shapes for a bundled table", () => {
    const corpus = join(scratch(), "corpus.csv");
    rows("corpus", "build", join(ROOT, "examples/playtime.cha"), "--out", corpus);
    expect(rows("score", corpus, ...HV, "--exceptions", "english")).toContainEqual(
      expect.objectContaining({ word: "giraffe", stress: "01", kind: "final stress" }),
    );
    const shapes = rows("score", "english-child-directed", ...HV, "--exceptions", "english");
    expect(shapes[0].word).toBe(shapes[0].rimes);
    expect(shapes[0].tokens).toBeGreaterThan(shapes.at(-1).tokens);
  });

  test("refuses an illegal or incomplete grammar, and data with only monosyllables", () => {
    const score = (grammar: string) =>
      refusal("score", "english-child-directed", ...HV, "--grammar", grammar);
    expect(score("QI,Em-None,Ft-Dir-Rt,B-2,B-Mor,Ft-Hd-Left")).toMatch(/illegal: B-Mor/);
    expect(score("QI,Unb")).toMatch(/incomplete.*Em-Some or Em-None/);
    const list = join(scratch(), "short.tsv");
    writeFileSync(list, "cat\tˈkat\ndog\tˈdoɡ\n");
    for (const command of ["score", "learn"]) {
      expect(refusal(command, list)).toMatch(/no word of two or more syllables/);
    }
  });
});

describe("ictus contrast", () => {
  test("gives the shortest shapes, with real words", () => {
    const corpus = join(scratch(), "corpus.csv");
    rows("corpus", "build", join(ROOT, "examples/playtime.cha"), "--out", corpus);
    const rival = "QS-VC-L,Em-Right,Ft-Dir-Rt,Unb,Ft-Hd-Left";
    expect(rows("contrast", "english", rival, ...HV, "--data", corpus)).toContainEqual({
      shape: "VV.V.VC",
      stress_1: "100",
      stress_2: "110",
      separates: ["1≠2"],
      words: expect.arrayContaining(["beautiful (100)"]),
    });
  });

  test("says when grammars never differ, and needs two", () => {
    expect(ictus(["contrast", "Trochee", "Trochee,L-to-R"]).stderr).toMatch(/agree on every word/);
    expect(refusal("contrast", "Trochee")).toMatch(/at least two/);
  });
});
