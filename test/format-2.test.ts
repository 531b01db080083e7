// What users stored in format version 2 must open whole in every later release.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { languagesCompared, readComparison, readResults } from "../packages/typology/dist/index.js";
import { ROOT, refusal, rows, scratch } from "./ictus.js";

const fixture = (name) => join(ROOT, "test/fixtures/v2", name);

test("runs of constraint learners on languages open whole", async () => {
  const { manifest, runs, systems } = await readResults(fixture("language-results"));
  expect(manifest.design).toMatchObject({ family: "constraint", input: { noise: 0.1, hold: 200 } });
  expect(systems.map(({ system, expressed }) => [system, expressed])).toEqual([
    ["Initial", true],
    ["Penultimate", true],
    ["Leftmost heavy", false],
  ]);
  expect(runs).toHaveLength(8);
  expect(runs[0].trajectory[0]).toEqual({ step: 0, values: Array(12).fill(10) });
});

test("runs on many-valued parameters open whole", async () => {
  const { runs } = await readResults(fixture("typology-results"));
  expect(runs).toHaveLength(2);
  expect(runs[0].trajectory[0].probabilities.slice(0, 4)).toEqual(Array(4).fill(0.25));
});

test("a comparison opens whole", async () => {
  const languages = languagesCompared(await readComparison(fixture("comparison")));
  expect(languages).toHaveLength(6);
  expect(languages[1]).toMatchObject({ language: "Initial", theory: "gordon", converged: 1 });
});

test.each(["language-results", "typology-results", "comparison"])("%s gets a report", (name) => {
  const copy = scratch();
  cpSync(fixture(name), copy, { recursive: true });
  expect(rows("report", copy).length).toBeGreaterThan(0);
  expect(existsSync(join(copy, "report.html"))).toBe(true);
});

test("a folder from a later release is refused as that", () => {
  const copy = scratch();
  cpSync(fixture("typology-results"), copy, { recursive: true });
  const manifest = join(copy, "manifest.json");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace('"format": 2', '"format": 99'));
  expect(refusal("report", copy)).toMatch(/99/);
});
