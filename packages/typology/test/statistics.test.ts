import { Random } from "@ictus/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  clusteredRate,
  median,
  partialSpearman,
  somersD,
  wilson,
} from "../src/statistics/measures.js";

// Newcombe (1998), Statistics in Medicine 17, Table II, method 3.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("Wilson's interval for %i of %i", (successes, trials, low, high) => {
  expect(wilson(successes, trials).low).toBeCloseTo(low, 4);
  expect(wilson(successes, trials).high).toBeCloseTo(high, 4);
});

test("the median", () => {
  expect([median([]), median([1000, 200, 30]), median([4, 1, 2, 30])]).toEqual([null, 200, 3]);
});

test("Somers' D is the mean sign over all pairs of a success and a failure", () => {
  const cases = fc.array(fc.record({ predictor: fc.nat(12), success: fc.boolean() }));
  const property = fc.property(cases, (all) => {
    const signs = all.flatMap((a) =>
      all.filter((b) => a.success && !b.success).map((b) => Math.sign(a.predictor - b.predictor)),
    );
    expect(somersD(all)).toBe(
      signs.length === 0 ? null : signs.reduce((a, b) => a + b) / signs.length,
    );
  });
  fc.assert(property, { seed: 1 });
});

test("a clustered interval covers the true rate, where one over runs does not", () => {
  const random = new Random(1);
  let [clustered, naive] = [0, 0];
  const covers = ({ low, high }) => Number(low <= 0.81 && 0.81 <= high);
  for (let sample = 0; sample < 2000; sample++) {
    // Four systems in five are nearly always learned, and the rest seldom: 0.8 × 0.95 + 0.2 × 0.25.
    const systems = Array.from({ length: 200 }, () => ({
      successes: random.binomial(10, random.uniform() < 0.8 ? 0.95 : 0.25),
      trials: 10,
    }));
    const rate = clusteredRate(systems);
    clustered += covers(rate) / 2000;
    naive += covers(wilson(Math.round(2000 * rate.rate), 2000)) / 2000;
  }
  expect(Math.abs(clustered - 0.95)).toBeLessThan(0.02);
  expect(naive).toBeLessThan(0.7);
});

test("where every run converges, the interval rests on the number of systems", () => {
  expect(clusteredRate(Array(20).fill({ successes: 10, trials: 10 }))).toEqual(wilson(20, 20));
});

test("Spearman's correlation, with ties and with a control, follows the textbook formulas", () => {
  const [x, y, z] = [
    [1, 2, 3, 4, 5, 6, 7, 8],
    [2, 1, 4, 3, 7, 8, 6, 5],
    [1, 3, 2, 5, 4, 8, 7, 6],
  ];
  const rho = (a, b) => 1 - (6 * a.reduce((sum, v, i) => sum + (v - b[i]) ** 2, 0)) / (8 * 63);
  expect(partialSpearman(x.map(Math.exp), y).rho).toBeCloseTo(rho(x, y), 12);
  expect(partialSpearman(x, y, z).rho).toBeCloseTo(
    (rho(x, y) - rho(x, z) * rho(y, z)) / Math.sqrt((1 - rho(x, z) ** 2) * (1 - rho(y, z) ** 2)),
    12,
  );
  expect(partialSpearman([0, 0, 1, 1], [1, 2, 3, 4]).rho).toBeCloseTo(2 / Math.sqrt(5), 12);
  expect(partialSpearman([1, 1, 1, 1], [1, 2, 3, 4])).toBeUndefined();
});
