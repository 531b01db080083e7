import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { readDataset } from "@ictus/corpus";
import {
  conductWithReport,
  prepareReport,
  renderFigures,
  renderPage,
  studyWithReport,
} from "@ictus/report";
import {
  planComparison,
  planTypology,
  readComparison,
  readResults,
  readScores,
} from "@ictus/typology";
import { describe, expect, it } from "vitest";
import { ictus, ROOT, refusal, rows, scratch } from "./ictus.js";

const SMALL = ["--runs", "1", "--max-steps", "200", "--workers", "1"];
const read = (...path: string[]) => readFileSync(join(...path), "utf8");

/** A copy of some stored results. */
function stored(name: string): string {
  const folder = join(scratch(), "results");
  cpSync(join(ROOT, "test/fixtures", name), folder, { recursive: true });
  return folder;
}

describe("ictus report", () => {
  it.each([
    [
      "an experiment on a corpus",
      ["learn", "english-child-directed", "--theory", "halle-vergnaud", ...SMALL],
    ],
    [
      "a study of scores",
      [
        "score",
        join(ROOT, "test/fixtures/v2/corpus.csv"),
        "--theory",
        "halle-vergnaud",
        "--by",
        "age",
        "--bootstrap",
        "20",
      ],
    ],
    [
      "a comparison on the user's languages",
      ["compare", join(ROOT, "examples/field-notes.csv"), "--theory", "gordon", ...SMALL],
    ],
  ])("prints the rows of %s, and writes the page that --out wrote", (_, args) => {
    const out = join(scratch(), "results");
    const printed = rows(...args, "--out", out);
    const page = read(out, "report.html");
    const database = args[0] === "compare" ? ["--attestation", args[1]] : [];
    expect(rows("report", out, ...database)).toEqual(printed);
    expect(read(out, "report.html")).toBe(page);
  });

  it("prints a replication's figures, and marks another target if asked, in format 1", () => {
    const out = stored("v1/corpus-results");
    writeFileSync(join(out, "figures.csv"), "figure,published,measured\nruns,1000,2\n");
    const target = "QI,Em-None,Ft-Dir-Left,Unb,Ft-Hd-Left";
    expect(
      rows("report", out, "--target", target.toLowerCase(), "--figures", join(out, "figures")),
    ).toEqual([{ figure: "runs", published: 1000, measured: 2 }]);
    expect(read(out, "figures/grammar-ranking.svg")).toContain(`The diamond is target: ${target}`);
  });

  it("leaves alone a page or a figure that the user has changed", () => {
    const out = stored("v2/scores");
    const figures = join(out, "figures");
    const save = ["report", out, "--figures", figures, "--figure", "scores-by-age"];
    rows(...save);
    appendFileSync(join(figures, "scores-by-age.svg"), "<!-- mine -->");
    expect(refusal("report", out, "--figures", figures)).toMatch(/scores-by-age\.svg.*--overwrite/);
    expect(readdirSync(figures)).toEqual(["scores-by-age.csv", "scores-by-age.svg"]);

    const edited = read(out, "report.html").replace("<title>", "<title>My ");
    writeFileSync(join(out, "report.html"), edited);
    expect(refusal("report", out)).toMatch(/report\.html.*left as it is.*--page/);
    rows(...save, "--overwrite", "--page", join(out, "new.html"));
    expect(read(figures, "scores-by-age.svg")).not.toContain("mine");
    expect(read(out, "report.html")).toBe(edited);
    expect(read(out, "new.html")).toContain("<title>Scores");
  });

  it("never writes over what it read, nor in the place of a folder's table", async () => {
    const folder = scratch();
    const [database, out] = [join(folder, "learning-curves.csv"), join(folder, "results")];
    cpSync(join(ROOT, "examples/field-notes.csv"), database);
    const plan = await planTypology({
      theory: "gordon",
      targets: database,
      learners: ["eip"],
      runs: 1,
      maxSteps: 200,
    });
    await conductWithReport(plan, { out, workers: 1, attestation: database });
    const report = ["report", out, "--attestation", database];
    expect(refusal(...report, "--figures", folder, "--overwrite")).toMatch(
      /learning-curves\.csv: this place belongs to an input/,
    );
    expect(read(database)).toBe(read(ROOT, "examples/field-notes.csv"));
    expect(readdirSync(folder)).toHaveLength(2);
    expect(refusal(...report, "--page", join(out, "figures.csv"))).toContain("Nothing was written");
  });

  it("writes no page for a shard, and for the merged whole the one that a program gets", async () => {
    const folder = scratch();
    const plan = await planComparison({
      theories: ["gordon"],
      systems: ["Pintupi", "Hopi"],
      runs: 2,
      maxSteps: 200,
    });
    const [first, second, whole, merged] = ["1", "2", "whole", "merged"].map((name) =>
      join(folder, name),
    );
    for (const [i, out] of [first, second].entries())
      await conductWithReport(plan, { out, workers: 1, shard: { index: i + 1, count: 2 } });
    expect(existsSync(join(first, "report.html"))).toBe(false);
    await expect(prepareReport(await readComparison(first))).rejects.toThrow(
      /shard 1\/2.*ictus merge/,
    );
    await conductWithReport(plan, { out: whole, workers: 1 });
    rows("merge", first, second, "--out", merged);
    expect(read(merged, "report.html")).toBe(read(whole, "report.html"));
  });

  it("gives a program's study of scores its page, and never draws an unknown age", async () => {
    const out = join(scratch(), "scores");
    const corpus = await readDataset(join(ROOT, "test/fixtures/v2/corpus.csv"));
    const study = await studyWithReport(corpus, { theory: "halle-vergnaud", by: "age", out });
    const report = await prepareReport(await readScores(out));
    expect(read(out, "report.html")).toBe(renderPage(report));
    const [{ svg }] = await renderFigures(report, ["scores-by-age"]);
    expect(svg).toContain("no known age: unknown");
    // Two panels, each with two grammars.
    expect(svg.match(/<circle/g)).toHaveLength(4 * (study.groups.length - 1));
  });

  it("loads a theory's module only when the user names it and its hash is right", async () => {
    const folder = scratch();
    const [module, loaded, out] = ["edge.mjs", "loaded", "results"].map((n) => join(folder, n));
    // The theory's name is its own path, as a results folder from a stranger might have it.
    writeFileSync(
      module,
      `import { writeFileSync } from "node:fs";
      writeFileSync(${JSON.stringify(loaded)}, "");
      export default {
        name: ${JSON.stringify(module)}, parameters: [{ name: "Left" }], detail: "main",
        parse: ({ Left }, { length }) => ({ stress: "1"[Left ? "padEnd" : "padStart"](length, "0") }),
      };`,
    );
    rows("typology", ...SMALL, "--theory", module, "--learner", "edpl", "--out", out);
    const full = read(out, "report.html");
    rmSync(loaded);

    expect(ictus(["report", out]).stderr).toMatch(/left out.*--theory PATH[\s\S]*is kept as it is/);
    expect(read(out, "report.html")).toBe(full);
    const results = await readResults(out);
    const changed = join(folder, "changed.mjs");
    writeFileSync(changed, `${read(module)}\n`);
    await expect(prepareReport(results, { theory: changed })).rejects.toThrow("has changed");
    expect(existsSync(loaded)).toBe(false);

    const report = await prepareReport(results, { theory: module });
    expect(renderPage(report)).toBe(full);
    // The page cannot run the module, so its analyses come ready made.
    expect(
      report.typology.systems.map(({ analysis }) => analysis.examples[0].stress).sort(),
    ).toEqual(["001", "100"]);
  });
});
