import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ictus, ROOT, refusal, rows, scratch } from "./ictus.js";

test("the main job gives the results of Jarosz & Nazarov (2019), within sampling noise", () => {
  const { status, stdout, stderr } = ictus(["typology", "--format", "json", "--statistics"]);
  expect(status).toBe(0);
  const [edpl, ...rest] = JSON.parse(stdout);
  const random = rest.pop();
  expect(Math.abs(edpl.converged - 2644)).toBeLessThan(30);
  expect(Math.abs(edpl.systems_any - 268)).toBeLessThan(7);
  expect(edpl).toMatchObject({ learner: "edpl", runs: 2800, median_steps: 200 });
  expect(Math.abs(edpl.somers_d)).toBeLessThan(0.2);
  expect(random).toMatchObject({ learner: "random", converged: 2800, systems_all: 280 });
  expect(Math.abs(random.median_steps - 700)).toBeLessThanOrEqual(100);
  expect(rest.map(({ learner }) => learner)).toEqual(["npl", "npl:batch=5", "npl:batch=10"]);
  for (const npl of rest) {
    expect(npl.rate_high).toBeLessThan(0.1);
    expect(npl.somers_d).toBeGreaterThan(0.8);
  }
  // A change to the random streams must not leave the manual's figures behind.
  const manual = readFileSync(join(ROOT, "docs/replicate-jarosz-nazarov-2019.md"), "utf8");
  expect(manual).toContain(`| ${edpl.converged.toLocaleString("en")} (2,644) |`);
  expect(stderr).toMatch(/let NPL run to 10,000,000/);
  expect(stderr).toMatch(/Attested systems only \(39 systems, 321 languages/);
  expect(stderr).toMatch(
    /edpl failed on:[\s\S]*Not Hopi, to which WALS gives its twin[\s\S]*Kawaiisu/,
  );
});

test.each([[], ["--lengths", "2-6", "--seed", "77"]].map((options) => ({ options })))(
  "edpl-plus converges in every run $options",
  ({ options }) => {
    const [row] = rows("typology", "--learner", "edpl-plus", ...options);
    expect(row.converged).toBe(row.runs);
    expect(row.median_steps).toBeLessThanOrEqual(100);
  },
);

test("a run depends on the seed, and not on the workers or on the other runs", () => {
  const folder = scratch();
  const runs = (name, ...options) => {
    const small = ["--lengths", "3-4", "--max-steps", "500", "--learner", "npl:batch=5"];
    rows("typology", ...small, "--out", join(folder, name), ...options);
    return readFileSync(join(folder, name, "runs.csv"), "utf8");
  };
  const both = ["--learner", "edpl", "--runs", "3"];
  const one = runs("one", ...both, "--workers", "1");
  expect(runs("three", ...both, "--workers", "3")).toBe(one);
  expect(runs("seed", ...both, "--seed", "2")).not.toBe(one);
  const lines = new Set(one.split("\n"));
  expect(
    runs("part", "--runs", "2")
      .split("\n")
      .filter((line) => !lines.has(line)),
  ).toEqual([]);
});

test("stress shows feet, and the steps for an English word", () => {
  expect(
    rows("stress", "V.V.V.V", "--grammar", "bounded,trochee,xmetrical,defooting"),
  ).toMatchObject([{ word: "V.V.V.V", stress: "0100", structure: "σ (ˈσ σ) ⟨σ⟩" }]);
  expect(
    rows("stress", "octopus", "V.VV.V", "--theory", "halle-vergnaud", "--grammar", "english"),
  ).toMatchObject([
    { rimes: "VC.V.VC", weights: "H L H", extrametrical: "last", stress: "100" },
    { stress: null, no_parse: "a heavy syllable is footed but left unstressed" },
  ]);
});

test("explain names the rival that traps EDPL, and frequent long vowels free it", () => {
  const system = "Bounded,Trochee,QS,SilentSecondaryStress";
  const options = ["--max-steps", "5000", "--runs", "20"];
  const [rival] = rows("explain", system, ...options);
  expect(rival).toMatchObject({ learner: "edpl", words: 360, share: 1 / 3 });
  expect(rival.examples).toMatch(/^V.V.VV 001 \(not 010\)/);
  const [row] = rows(
    "typology",
    "--system",
    system,
    "--learner",
    "edpl",
    "--rime-frequencies",
    "vv=4",
    ...options,
  );
  expect(row.converged).toBeGreaterThan(15);
});

test("a sweep has a row for each point of the grid, equal to that learner's own", () => {
  const options = ["--lengths", "3-4", "--runs", "1", "--max-steps", "300"];
  const grid = rows(
    "sweep",
    "--learner",
    "edpl",
    "--vary",
    "rate=0.1,0.3",
    "--vary",
    "samples=5,exact",
    ...options,
  );
  expect(grid.map((row) => [row.setting_rate, row.setting_samples])).toEqual([
    [0.1, 5],
    [0.1, "exact"],
    [0.3, 5],
    [0.3, "exact"],
  ]);
  const [{ seconds, ...alone }] = rows(
    "typology",
    "--learner",
    "edpl:rate=0.3,samples=5",
    ...options,
  );
  expect(grid[2]).toMatchObject(alone);
});

test("the replication sets each of the slides' figures beside ours", () => {
  const figures = rows("replicate", "jarosz-nazarov-2019", "--runs", "2", "--max-steps", "1000");
  const find = (name) => figures.find(({ figure }) => figure === name);
  for (const { published, measured } of figures.slice(0, 12)) expect(measured).toBe(published);
  expect(find("edpl: runs converged").published).toBe(2644);
  expect(find("edpl: runs converged").measured).toBeLessThanOrEqual(560);
  expect(find("edpl: never learned, long vowel at the edge").measured).toBe(2);
  expect(find("attested systems")).toMatchObject({ published: 46, measured: 39 });
});

describe("a user's own modules", () => {
  const theory = ["--theory", join(ROOT, "examples/foot-types.mjs")];
  const learner = ["--learner", join(ROOT, "examples/triggers.mjs")];

  test("work with every command, on workers too", () => {
    const systems = rows("systems", ...theory);
    expect(systems.reduce((sum, { grammars }) => sum + grammars, 0)).toBe(20);
    const [triggers, npl] = rows(
      "typology",
      ...theory,
      ...learner,
      "--learner",
      "npl",
      "--workers",
      "2",
    );
    expect(triggers).toMatchObject({ learner: "triggers", runs: 10 * systems.length });
    expect(triggers.converged).toBeGreaterThan(npl.converged);
    expect(rows("stress", "V.VV.V", ...theory, "--grammar", "Weight")[0].stress).toBe("010");
    expect(rows("score", "english-child-directed", ...theory)).toHaveLength(20);
    const learned = rows(
      "learn",
      "english-child-directed",
      ...theory,
      ...learner,
      "--runs",
      "4",
      "--max-steps",
      "1000",
    );
    expect(learned.reduce((sum, { runs }) => sum + runs, 0)).toBe(4);
  });

  test("are named when they are at fault", () => {
    const path = join(scratch(), "mine.mjs");
    expect(refusal("systems", "--theory", path)).toMatch(/mine.mjs: there is no such file/);
    writeFileSync(path, "export const theory = {};");
    expect(refusal("systems", "--theory", path)).toMatch(/no default export/);
    writeFileSync(
      path,
      'export default { name: "nan", start: () => ({ probabilities: new Float64Array(11).fill(NaN), listen() {} }) };',
    );
    expect(refusal("typology", "--learner", path, "--lengths", "3")).toMatch(
      /nan must keep 11 probabilities/,
    );
  });
});

test.each([
  [["typology", "--learner", "edlp"], /Did you mean "edpl"/],
  [["typology", "--learner", "npl", "--learner", "npl:batch=0"], /npl is given twice/],
  [
    ["typology", "--learner", "dk-cues", "--theory", "halle-vergnaud"],
    /belongs to the theory dresher-kaye/,
  ],
  [["typology", "--runs", "0"], /--runs must be a whole number of at least 1/],
  [["typology", "--runs", "2000"], /past the limit of 2,000,000.*--sample/],
  [["typology", "--max-steps", "lots"], /--max-steps must be/],
  [["typology", "--shard", "0/4"], /I from 1 to N/],
  [["typology", "--rime-frequencies", "VX=2"], /Unknown rime "VX"/],
  [["systems", "--theory", "dresher-kay"], /Did you mean "dresher-kaye"/],
  [["systems", "--lengths", "3-30"], /limit of 30000 words/],
  [["stress", "V.V", "--grammar", "Bonded"], /Did you mean "Bounded"/],
  [["stress", "V.VCX", "--grammar", "none"], /Did you mean "VC"/],
])("ictus %j is refused clearly", (args, message) => {
  expect(refusal(...args)).toMatch(message);
});
