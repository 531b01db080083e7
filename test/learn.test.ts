import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ictus, refusal, rows, scratch } from "./ictus.js";

const HV = ["english-child-directed", "--theory", "halle-vergnaud"];
const ENGLISH = "QS-VC-H,Em-Right,Ft-Dir-Rt,B-2,B-Syl,Ft-Hd-Left";
const QUICK = ["--learner", "pearl-bayes:count=5", "--runs", "6"];

describe("ictus learn", () => {
  test("reports unconverged runs with no grammar, and EDPL's most probable one", () => {
    const learners = ["--learner", "pearl-np:rate=0.001", "--learner", "edpl"];
    const [unconverged, ...edpl] = rows("learn", ...HV, ...learners, "--max-steps", "2000");
    expect(unconverged).toMatchObject({ learner: "pearl-np:rate=0.001", grammar: null, runs: 10 });
    for (const row of edpl) {
      expect(row).toMatchObject({ learner: "edpl", grammar: expect.stringContaining("Ft-Hd") });
      expect(row.probability).toBeGreaterThan(0);
    }
  });

  test("reports the order in which parameters were set, which may be forced", () => {
    const forced = ["--learner", "pearl-bayes:count=5,order=Ft-Hd-Left/QS", "--runs", "3"];
    for (const { order } of rows("learn", ...HV, ...forced, "--show", "orders")) {
      expect(order).toMatch(/^Ft-Hd-Left(\/Q[SI]|$)/);
    }
  });

  test("prints trajectories that no folder keeps", () => {
    const points = rows("learn", ...HV, ...QUICK, "--trajectories", "2");
    expect(points[0]).toMatchObject({ run: 1, step: 0, parameter: "QS", probability: 0.5 });
    expect(points.at(-1).run).toBe(2);
  });

  test("with --monosyllables, none is left out", () => {
    const { stderr } = ictus(["learn", ...HV, ...QUICK, "--monosyllables"]);
    expect(stderr).toContain("Monosyllables left out: none.");
  });

  test("shards merge into the whole result", () => {
    const folder = scratch();
    const [a, b, merged, whole] = ["a", "b", "merged", "whole"].map((name) => join(folder, name));
    rows("learn", ...HV, ...QUICK, "--shard", "1/2", "--out", a);
    rows("learn", ...HV, ...QUICK, "--shard", "2/2", "--out", b);
    expect(rows("merge", a, b, "--out", merged)).toEqual(
      rows("learn", ...HV, ...QUICK, "--out", whole),
    );
    expect(readFileSync(join(merged, "runs.csv"))).toEqual(readFileSync(join(whole, "runs.csv")));
  });

  test("refuses an order that is not one", () => {
    expect(refusal("learn", ...HV, "--learner", "pearl-cues:order=B/Unb")).toMatch(/B twice/);
  });
});

describe("ictus orders", () => {
  test.each(["cues", "parsing"])("an order that it lists leads pearl-%s to English", (method) => {
    const listed = rows("orders", HV[0], "--method", method, "--show", "orders");
    const learners = [listed[0], listed.at(-1)].flatMap(({ order }) => [
      "--learner",
      `pearl-${method}:order=${order}`,
    ]);
    expect(rows("learn", ...HV, ...learners, "--runs", "1")).toMatchObject([
      { grammar: ENGLISH },
      { grammar: ENGLISH },
    ]);
  });

  test("tests the paper's constraints only for its own target", () => {
    const published = (...options: string[]) =>
      rows("orders", ...options).filter(({ kind }: { kind: string }) => kind === "published");
    expect(published(HV[0])).toHaveLength(3 + 14);
    expect(published(HV[0], "--grammar", "QI,Em-None,Ft-Dir-Rt,Unb,Ft-Hd-Left")).toEqual([]);
    expect(refusal("orders", HV[0], "--theory", "dresher-kaye")).toMatch(/--grammar/);
  });
});
