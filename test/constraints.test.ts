// Constraint theories through the command, and against other people's files and programs.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  drawTableau,
  parseGrammar,
  parseWord,
  tesarSmolensky,
} from "../packages/core/dist/index.js";
import { DATA, ictus, ROOT, refusal, rows, scratch } from "./ictus.js";

const TS = ["--theory", "tesar-smolensky"];
const LATIN = "NonFinal,FtBin,WSP,MainRight,FootNonFin,AllFeetRight";
const learners = (...names) => names.flatMap((name) => ["--learner", name]);

test("stress draws a tableau with the winner and the fatal marks", () => {
  const { stdout } = ictus(["stress", "V.VV.V", ...TS, "--grammar", LATIN, "--tableau"]);
  expect(stdout).toMatch(/NonFinal +FtBin +WSP.*\n☞ +\(L ˈH\) L/);
  expect(stdout.match(/!/g)).toHaveLength(11);
});

const hasPraat = spawnSync("praat", ["--version"]).status === 0;

test.skipIf(!hasPraat).each([
  ["tesar-smolensky", LATIN],
  ["tesar-smolensky", "Parse=3.1,FtBin=2.3,WSP=4.7,AllFeetLeft=0.53,Iambic=1.07,MainRight=0.211"],
  ["gordon", "Clash,NonFinality,Lapse,MainRight,AlignEdges"],
])("Praat opens an export of %s %s, and picks the same winners", (theory, grammar) => {
  const folder = scratch();
  const stress = ["stress", "--theory", theory, "--grammar", grammar];
  writeFileSync(join(folder, "g.OTGrammar"), ictus([...stress, "--format", "praat"]).stdout);
  const script = `Read from file: "g.OTGrammar"
    n = Get number of tableaus
    for i to n
      input$ = Get input: i
      output$ = Input to output: input$, 0
      appendInfoLine: output$
    endfor`;
  writeFileSync(join(folder, "winners.praat"), script);
  const praat = spawnSync("praat", ["--no-pref-files", "--run", join(folder, "winners.praat")]);
  expect(String(praat.stderr)).toBe("");
  const winners = [...String(praat.stdout).matchAll(/^\[(.*?)\]/gm)].map(([, o]) => o.split(" "));
  const shapes = winners.map((w) => w.map((s) => (s[0] === "H" ? "VV" : "V")).join("."));
  expect(winners).toHaveLength(theory === "gordon" ? 7 : 62);
  expect(winners.map((winner) => winner.map((s) => s[1] ?? 0).join(""))).toEqual(
    rows(...stress, ...shapes).map((row) => row.stress),
  );
});

test("a listed system's ranking gives that system", () => {
  const systems = rows("systems", "--theory", "gordon");
  expect(systems).toHaveLength(302);
  const { system, grammar } = systems[123];
  const { stdout } = ictus(["explain", grammar, "--theory", "gordon"]);
  expect(stdout).toContain(system);
});

test("a user's constraint gains three languages, and its crucial ranking is named", () => {
  const mine = ["--theory", join(ROOT, "examples/disyllabic-feet.mjs")];
  expect(rows("compare", ...TS, ...mine, "--runs", "1")).toMatchObject([
    { systems: 2830, expressed: 318 },
    { systems: 4937, expressed: 321 },
  ]);
  expect(ictus(["explain", "Araucanian", ...mine]).stdout).toContain("FtBinSyl outranks Parse");
});

test("a user's learner of constraints runs on workers, with the same results", () => {
  const mine = [...TS, ...learners(join(ROOT, "examples/demotion.mjs")), "--sample", "20"];
  const [one, two] = ["1", "2"].map((workers) => {
    const [row] = rows("typology", ...mine, "--max-steps", "500", "--workers", workers);
    return [row.converged, row.total_steps];
  });
  expect(one).toEqual(two);
  expect(one[0]).toBeGreaterThan(20);
});

test("sweep, learn and contrast take constraint theories", () => {
  const sweep = ["sweep", "--theory", "gordon", "--sample", "5", "--runs", "2"];
  expect(rows(...sweep, "--learner", "eip", "--vary", "rate=0.1,1")).toHaveLength(2);
  const list = join(ROOT, "examples/word-list.tsv");
  const [best] = rows("score", list, "--theory", "grid", "--top", "1");
  const [learned] = rows(
    "learn",
    list,
    "--theory",
    "grid",
    ...learners("eip-plus"),
    "--runs",
    "2",
    "--max-steps",
    "3000",
  );
  expect(learned.tokens).toBeGreaterThan(0.9 * best.tokens);
  expect(learned.tokens).toBeLessThanOrEqual(best.tokens);
  const [first] = rows("contrast", ...TS, LATIN, `${LATIN},heavy=VV`);
  expect(first.shape).toContain("VC");
});

test.each([
  [["typology", ...TS, ...learners("edpl")], /edpl is a learner for parametric theories/],
  [["typology", ...learners("eip")], /eip is a learner for constraint theories/],
  [["stress", "V.V", ...TS, "--grammar", "Parse=-2"], /weight of Parse/],
  [["stress", "V.V", "--grammar", "none", "--tableau"], /Only constraints have tableaux/],
  [["typology", ...TS, "--runs", "1000"], /--sample/],
])("%j is refused", (args, cause) => {
  expect(refusal(...args)).toMatch(cause);
});

test("eip-plus converges in every run on each real pattern that grid expresses", () => {
  const options = ["--theory", "grid", "--targets", "languages", "--system", "exact"];
  const [plus, guess] = rows(
    ...["typology", ...options, ...learners("eip-plus", "random"), "--max-steps", "5000"],
  );
  expect(plus).toMatchObject({ targets: 64, expressed: 63, runs: 630, converged: 630 });
  expect(guess.converged).toBeLessThan(600);
});

describe.skipIf(!DATA)("Tesar & Smolensky's files", () => {
  const languages = ["--targets", join(DATA, "constraints/tesar-smolensky-124.csv")];

  test("all 15,344 candidates have the same violations", () => {
    const [header, ...lines] = readFileSync(join(DATA, "constraints/tableaux-ts1.csv"), "utf8")
      .trim()
      .split(/\r?\n/)
      .map((line) => line.replace(/["[\]]/g, "").split(","));
    const grammar = parseGrammar(tesarSmolensky, header.slice(4).join());
    const theirs = lines.filter((cells) => cells[3]).map((cells) => cells.slice(3).join());
    const ours = lines
      .filter(([input]) => input)
      .map(([input]) =>
        parseWord(input.replaceAll("L", "V").replaceAll("H", "VV").replaceAll(" ", ".")),
      )
      .flatMap((word) => drawTableau(tesarSmolensky, grammar, word, 4000).rows)
      .map(({ candidate, violations }) =>
        [candidate.replace(/ˈ(.)/g, "$11").replace(/ˌ(.)/g, "$12"), ...violations].join(),
      );
    expect(theirs).toHaveLength(15_344);
    expect(ours.sort()).toEqual(theirs.sort());
  });

  test("eip-plus converges in all 1,240 runs, where eip does not", () => {
    const [plus] = rows("typology", ...TS, ...languages, ...learners("eip-plus"));
    expect(plus).toMatchObject({ expressed: 124, runs: 1240, converged: 1240 });
    const rates = rows(
      ...["typology", ...TS, ...languages, ...learners("rip", "rrip", "eip")],
      ...["--runs", "1", "--max-steps", "10000"],
    ).map(({ converged }) => converged / 124);
    for (const [i, expected] of [0.6, 0.81, 0.93].entries()) {
      expect(Math.abs(rates[i] - expected)).toBeLessThan(0.08);
    }
  });

  test("under noise eip-plus finds its target and keeps it, and guessing does not", () => {
    const [plus, guess] = rows(
      ...["typology", ...TS, ...languages, ...learners("eip-plus", "random")],
      ...["--noise", "0.05", "--runs", "1", "--sample", "30", "--max-steps", "30000"],
    );
    expect(plus.converged).toBe(30);
    expect(guess.converged).toBe(0);
  });

  test("maxent fails on none but languages that Prickett & Pater's fails on", () => {
    const failed = rows(
      "compare",
      languages[1],
      ...TS,
      ...learners("maxent"),
      "--show",
      "languages",
    )
      .filter(({ converged }) => converged === 0)
      .map(({ language }) => Number(language.slice(2)));
    expect(failed.length).toBeGreaterThan(5);
    expect([41, 44, 45, 52, 56, 79, 118, 119, 121]).toEqual(expect.arrayContaining(failed));
  });
});
