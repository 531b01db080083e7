import { parseWord } from "@ictus/core";
import { readTable } from "@ictus/core/tables";
import { conduct, planCorpus, type Results } from "@ictus/typology";
import { beforeAll, describe, expect, it } from "vitest";
import { prepareReport, renderFigures, renderPage } from "../src/index.js";

const csv = (text, columns) =>
  readTable(text, "figure.csv", columns).rows.map((row) => columns.map((name) => row.get(name)));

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

  it("takes endings of different learners as one where the data cannot tell them apart", async () => {
    const [{ endings, ranking }] = (await prepareReport(results)).corpus.groups;
    const reached = endings.filter(({ grammar }) => grammar !== null);
    expect(reached.some(({ grammar, alike }) => grammar !== alike)).toBe(true);
    for (const { grammar, alike } of reached)
      expect(ranking.ties.find(({ grammars }) => grammars.includes(grammar)).grammars[0]).toBe(
        alike,
      );
  });

  it("makes again the very trajectories that the experiment would have kept", async () => {
    const again = (await prepareReport(results)).traces;
    expect(again.map(({ runs }) => runs.length)).toEqual([2, 2]);
    expect(again).toEqual((await prepareReport(await run(2))).traces);
  });

  it("shows no trajectory that does not end as the stored run did, and says so", async () => {
    const design = { ...results.manifest.design, seed: 2 };
    const other = await prepareReport({ ...results, manifest: { ...results.manifest, design } });
    expect(other.traces).toEqual([]);
    expect(other.notes.join()).toContain("did not end as runs.csv says");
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
    expect(report.traces).toHaveLength(70);
    expect(report.notes.join()).toContain("trajectories.csv has them all");
    expect(Buffer.byteLength(renderPage(report))).toBeLessThan(3_000_000);
    // Names that differ only in punctuation get different files, inside the folder.
    const names = ["trajectories-l-0", "trajectories-l-0-2"];
    expect((await renderFigures(report, names)).map(({ name }) => name)).toEqual(names);
  });
});
