// Studies by group, through the command and on other people's data.
import { join } from "node:path";
import { buildCorpus } from "@ictus/corpus";
import { studyScores } from "@ictus/typology";
import { describe, expect, test } from "vitest";
import { DATA, ROOT, refusal, rows } from "./ictus.js";

const [V1, V2] = ["v1", "v2"].map((version) => join(ROOT, "test/fixtures", version, "corpus.csv"));
const ENGLISH = ["--theory", "halle-vergnaud", "--grammar", "english"];

test("score prints a row with intervals for each group", () => {
  const scores = rows("score", V2, ...ENGLISH, "--by", "child", "--bootstrap", "50");
  expect(scores.map(({ group }) => group)).toEqual(["ada", "ben", "cleo"]);
  for (const { tokens, tokens_low, tokens_high, types, types_low, types_high } of scores) {
    expect([
      tokens_low < tokens,
      tokens < tokens_high,
      types_low < types,
      types < types_high,
    ]).not.toContain(false);
  }
});

test("a corpus of version 1 has no groups, and says how to get them", () => {
  expect(refusal("score", V1, "--by", "age")).toMatch(/which age.*corpus build/);
});

describe.skipIf(!DATA)("English, beside the figures of a separate script", () => {
  const options = { theory: "halle-vergnaud", grammars: ["english"], bootstrap: 1000 };
  const english = ({ manifest, scores }) =>
    scores.filter(({ grammar }) => grammar === manifest.theories[0].named[0]);

  test("on Brent it has 73.8% (72.0% to 75.3%), and no trend with age", async () => {
    const brent = await buildCorpus([join(DATA, "childes/brent")], { skipUnchecked: true });
    const [{ tokens, tokens_low, tokens_high }] = english(await studyScores(brent, options));
    expect([tokens, tokens_low, tokens_high]).toEqual(
      [0.738, 0.72, 0.753].map((share) => expect.closeTo(share, 2)),
    );
    const [{ slope, slope_low, slope_high }] = (await studyScores(brent, { ...options, by: "age" }))
      .trends;
    expect([slope, Math.sign(slope_low), Math.sign(slope_high)]).toEqual([
      expect.closeTo(0.001, 3),
      -1,
      1,
    ]);
  });

  test("Bernstein's mothers give it 69.4% to children and 64.3% to adults", async () => {
    const build = async (name) => ({
      ...(await buildCorpus([join(DATA, "childes/bernstein", name)], {
        speakers: ["MOT"],
        childFrom: "filename",
      })),
      name,
    });
    const study = await studyScores([await build("Children"), await build("Interview")], options);
    expect(english(study).map(({ tokens }) => tokens)).toEqual(
      [0.694, 0.643].map((share) => expect.closeTo(share, 2)),
    );
    expect(study.differences[0].paired).toBe(9);
    expect(study.differences[0].tokens_low).toBeGreaterThan(0);
  });
});
