import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DATA, ictus, ROOT, rows } from "./ictus.js";

describe.skipIf(!DATA)("Wiktionary's word lists", () => {
  const list = (language: string) => join(DATA, `lexicons/${language}.tsv`);

  test.each([
    ["pl", "penultimate stress; weight-insensitive"],
    ["eo", "penultimate stress; weight-insensitive"],
    ["cs", "initial stress; weight-insensitive"],
  ])("%s has %s", (language, pattern) => {
    const { stderr } = ictus(["score", list(language)]);
    expect(stderr).toContain("Compared main stress alone");
    expect(stderr).toContain(`Best: ${pattern}, with`);
    const learned = rows("learn", list(language), "--runs", "3", "--max-steps", "20000");
    for (const { description } of learned) expect(description).toBe(pattern);
  });

  test.each([
    ["is", [], 2552, 0.825],
    ["fi", ["--vowel-pairs", "doubled,closing,ie,uo,yø"], 2990, 0.813],
  ])("%s has trochees from the left", (language, options, words, share) => {
    const { stdout, stderr } = ictus([
      "score",
      list(language),
      ...options,
      "--top",
      "1",
      "--format",
      "json",
    ]);
    expect(stderr).toContain(`on ${words.toLocaleString("en")} tokens`);
    expect(stderr).toMatch(/initial stress.*trochees from the left/);
    expect(JSON.parse(stdout)[0].types).toBeCloseTo(share, 3);
  });

  test("the Latin recipe gives the Latin rule, which 1,176 of the 1,186 words follow", () => {
    const [best] = rows(
      ...["score", list("la"), "--ipa-column", "ipa_segments"],
      ...["--stress-column", "stress_from_right", "--stress-from", "right"],
      ...["--profile", join(ROOT, "examples/latin-profile.csv"), "--ties", "--top", "1"],
    );
    expect(best).toMatchObject({
      types: 1176 / 1186,
      description: "penultimate stress if heavy, else antepenultimate stress; VV and VC heavy",
    });
  });
});
