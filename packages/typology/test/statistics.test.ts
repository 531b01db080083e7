import fc from "fast-check";
import { expect, test } from "vitest";
import { median, somersD, wilson } from "../src/statistics/measures.js";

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
