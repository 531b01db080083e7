import { parseWord } from "@ictus/core";
import { readTable } from "@ictus/core/tables";
import {
  conduct,
  enumerateSystems,
  findRivals,
  type Plan,
  planCorpus,
  planTypology,
  type Results,
} from "@ictus/typology";
import { beforeAll, describe, expect, it } from "vitest";
import { prepareReport, type Report, renderFigures, renderPage } from "../src/index.js";
import { judgeComparisons, publishedRows } from "../src/prepare/published.js";

const csv = (text, columns) =>
  readTable(text, "figure.csv", columns).rows.map((row) => columns.map((name) => row.get(name)));

describe("a typology's report", () => {
  let plan: Plan;
  let results: Results;
  let report: Report;
  beforeAll(async () => {
    plan = await planTypology({
      learners: ["edpl", "npl", "random"],
      runs: 4,
      maxSteps: 1500,
      checkEvery: 7,
      select: ({ systems }) => systems.filter((_, i) => i % 14 === 0),
    });
    results = await conduct(plan, { workers: 1 });
    report = await prepareReport(results);
  });

  it("has figures whose numbers agree with a plain count of the runs", async () => {
    const [curves, map, success] = await renderFigures(report);
    const converged = (learner, test) =>
      String(results.runs.filter((r) => r.learner === learner && r.converged && test(r)).length);
    const points = csv(curves.csv, ["learner", "steps", "converged"]);
    expect(points.length).toBeGreaterThan(30);
    for (const [learner, steps, count] of points) {
      expect(count).toBe(converged(learner, (run) => run.steps <= Number(steps)));
    }
    expect(points.filter(([, steps]) => steps === "1500")).toHaveLength(3);

    const cells = csv(map.csv, ["learner", "system", "converged"]);
    expect(cells).toHaveLength(60);
    for (const [learner, system, count] of cells) {
      expect(count).toBe(converged(learner, (run) => run.target === system));
    }
    const size = new Map(plan.systems.map(({ system, grammars }) => [system, String(grammars)]));
    for (const [learner, n, count] of csv(success.csv, ["learner", "grammars", "converged"])) {
      expect(count).toBe(converged(learner, (run) => size.get(run.target) === n));
    }
  });

  it("explains failures as findRivals does", () => {
    plan.targets.forEach((system, i) => {
      const all = findRivals(enumerateSystems(plan.theory), system, results.runs).filter(
        (r) => r.learner === "npl",
      );
      expect(
        report.typology.systems[i].outcomes[1].rivals.map((r) => [r.system, r.runs, r.words]),
      ).toEqual(all.slice(0, 3).map((r) => [r.system.id, r.runs, r.words.length]));
    });
  });

  it("puts the legend and the labels inside each SVG, with no style sheet or link", async () => {
    for (const { svg } of await renderFigures(report)) {
      for (const text of [">edpl", ">random", ">Runs converged"]) expect(svg).toContain(text);
      expect(svg).not.toMatch(/<style|href|NaN|undefined|⚠/);
    }
  });

  it("gives the same page whatever the timings", async () => {
    const slower = { ...results, manifest: { ...results.manifest, seconds: { edpl: 99 } } };
    expect(renderPage(await prepareReport(slower))).toBe(renderPage(report));
  });

  it("shows published figures only beside their design", () => {
    const { design } = plan;
    const input = design.input;
    const slides = { ...design, runs: 10, checkEvery: 100, targets: Array(280).fill("s") };
    expect(publishedRows(slides).map((row) => row.learner)).toEqual(["edpl", "npl", "random"]);
    const changes = [
      { runs: 5 },
      { checkEvery: 10 },
      { targets: design.targets },
      { theory: "halle-vergnaud" },
      { modules: { "dresher-kaye": "0" } },
      { input: { ...input, noise: 0.05 } },
      { input: { ...input, threshold: 0.9 } },
      { input: { ...input, lengths: [2, 3, 4, 5, 6] } },
      { input: { ...input, rimeFrequencies: { VV: 2 } } },
    ];
    for (const change of changes) expect(publishedRows({ ...slides, ...change })).toEqual([]);
    expect(publishedRows({ ...slides, modules: { npl: "0" } })).toHaveLength(2);

    const figures = [{ figure: "edpl: runs converged", published: "2644", measured: "1" }];
    expect(judgeComparisons({ ...slides, runs: 2 }, figures).comparisons).toEqual([]);
    expect(judgeComparisons(slides, figures).caveats.join()).toContain(
      "capped at 1,500 data points here, and 100,000 and 10,000,000 there",
    );
  });
});

describe("a corpus's report", () => {
  const data = [
    ["VC", "1", 100, 10],
    ["V.V", "10", 60, 1],
    ["V.V", "01", 20, 3],
    ["V.VC.V", "010", 20, 4],
  ].map(([shape, contour, tokens, types]) => ({ word: parseWord(shape), contour, tokens, types }));
  const run = async (trajectories) => {
    const learners = ["pearl-np:count=2", "npl"];
    const options = {
      theory: "halle-vergnaud",
      learners,
      runs: 20,
      maxSteps: 20_000,
      trajectories,
    };
    return conduct(await planCorpus({ name: "toy", detail: "binary", data }, options), {
      workers: 1,
    });
  };
  let results: Results;
  beforeAll(async () => {
    results = await run(0);
  });

  it("counts contours and scores the target as by hand", async () => {
    const [contours, ranking, endings] = await renderFigures(await prepareReport(results));
    expect(csv(contours.csv, ["contour", "token_share", "type_share"])).toEqual([
      ["1", "1", "1"],
      ["10", "0.75", "0.25"],
      ["01", "0.25", "0.75"],
      ["010", "1", "1"],
    ]);
    expect(contours.caption).toContain("Monosyllables, 50.0% of all tokens");
    const grammars = csv(ranking.csv, ["target", "tokens", "types"]);
    expect(grammars).toHaveLength(156);
    // English gives (L)⟨σ⟩ = 10, and has no parse for (L H)⟨σ⟩.
    expect(grammars.filter(([target]) => target === "TRUE")).toEqual([["TRUE", "0.6", "0.125"]]);
    expect(csv(endings.csv, ["runs"]).reduce((sum, [runs]) => sum + Number(runs), 0)).toBe(40);
  });

  it("makes again the very trajectories that the experiment would have kept", async () => {
    const again = (await prepareReport(results)).corpus.trajectories;
    expect(again.map(({ runs }) => runs.length)).toEqual([2, 2]);
    expect(again).toEqual((await prepareReport(await run(2))).corpus.trajectories);
  });

  it("shows no trajectory that does not end as the stored run did", async () => {
    const design = { ...results.manifest.design, seed: 2 };
    const other = await prepareReport({ ...results, manifest: { ...results.manifest, design } });
    expect(other.corpus.trajectories).toEqual([]);
  });

  it("stays under 3 MB with 70 learners, 70,000 runs and 700 noisy trajectories", async () => {
    const learners = Array.from({ length: 70 }, (_, i) => {
      return { name: `../L${i % 2 ? ":" : "/"}${i >> 1}`, settings: {}, maxSteps: 20_000 };
    });
    const noise = (n) => Math.abs(Math.sin(n) * 1e4) % 1;
    const trajectory = (n) =>
      Array.from({ length: 200 }, (_, step) => {
        return {
          step,
          probabilities: Array.from({ length: 9 }, (_, p) => noise(n * 2000 + step * 9 + p)),
        };
      });
    const runs = learners.flatMap(({ name }, l) =>
      Array.from({ length: 1000 }, (_, i) => ({
        ...results.runs[i % 40],
        learner: name,
        run: i + 1,
        ...(i < 10 && { trajectory: trajectory(10 * l + i) }),
      })),
    );
    const design = { ...results.manifest.design, learners, runs: 1000, trajectories: 10 };
    const report = await prepareReport({
      ...results,
      runs,
      manifest: { ...results.manifest, design },
    });
    expect(report.corpus.trajectories).toHaveLength(70);
    expect(Buffer.byteLength(renderPage(report))).toBeLessThan(3_000_000);
    // Names that differ only in punctuation get different files, inside the folder.
    const names = ["trajectories-l-0", "trajectories-l-0-2"];
    expect((await renderFigures(report, names)).map(({ name }) => name)).toEqual(names);
  });
});
