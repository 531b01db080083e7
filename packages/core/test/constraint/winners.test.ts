import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  analyse,
  drawTableau,
  exportTableaux,
  formatGrammar,
  gordon,
  grid,
  InputError,
  parseGrammar,
  parseWord,
  tesarSmolensky,
} from "../../src/index.js";
import { COUNTS, contourOf, ranked, tableau, weighted, wordOf } from "./plain.js";

const everything = (candidates) => ({
  name: `all-${candidates}`,
  candidates,
  constraints: Object.keys(COUNTS[candidates]),
});
const THEORIES = [tesarSmolensky, gordon, grid, everything("feet"), everything("grid")];
const anyWeights = fc.string({ unit: fc.constantFrom("L", "H", "S"), minLength: 1, maxLength: 6 });
const SEEDED = { seed: 1, numRuns: 100 };
const stress = (theory, grammar, word) =>
  analyse(theory, parseGrammar(theory, grammar), parseWord(word)).stress;

describe.each(THEORIES)("the lattice of $name, against a list of its candidates", (theory) => {
  const { length } = theory.constraints;
  const anyOrder = fc.shuffledSubarray([...theory.constraints.keys()], { minLength: length });
  const rankingOf = (order) => parseGrammar(theory, order.map((c) => theory.constraints[c]).join());

  test("has the same candidates with the same violations", () => {
    const key = (contour, marks) => `${contour} ${marks}`;
    for (const weights of ["H", "LS", "HLL", "LHSL", "LLHHL"]) {
      const drawn = drawTableau(theory, rankingOf([0]), wordOf(weights), 1000);
      expect(drawn.rows.map((row) => key(row.stress, row.violations)).sort()).toEqual(
        tableau(theory, weights)
          .map((row) => key(row.stress, row.marks))
          .sort(),
      );
    }
  });

  test("has the same winner under a ranking", () => {
    const law = fc.property(anyWeights, anyOrder, (weights, order) => {
      expect(analyse(theory, rankingOf(order), wordOf(weights)).stress).toBe(
        contourOf(ranked(tableau(theory, weights), order)),
      );
    });
    fc.assert(law, SEEDED);
  });

  test("has the same winner under weights, and none where contours tie", () => {
    const anyValues = fc.array(fc.nat(6), { minLength: length, maxLength: length });
    const law = fc.property(anyWeights, anyValues, (weights, values) => {
      const text = theory.constraints.map((name, c) => `${name}=${values[c] / 10}`).join();
      expect(analyse(theory, parseGrammar(theory, text), wordOf(weights)).stress).toBe(
        contourOf(weighted(tableau(theory, weights), values)),
      );
    });
    fc.assert(law, SEEDED);
  });

  test("reads back the grammars that it writes", () => {
    const law = fc.property(anyOrder, (order) => {
      const grammar = rankingOf(order);
      expect(parseGrammar(theory, formatGrammar(theory, grammar).toUpperCase())).toEqual(grammar);
    });
    fc.assert(law, SEEDED);
  });
});

test("Tesar & Smolensky's candidates number 6, 24, 88, 300, 984 and 3,136", () => {
  const grammar = parseGrammar(tesarSmolensky, "Parse");
  const counts = [2, 3, 4, 5, 6, 7].map(
    (length) => drawTableau(tesarSmolensky, grammar, wordOf("L".repeat(length))).candidates,
  );
  expect(counts).toEqual([6, 24, 88, 300, 984, 3136]);
});

test("a word of 32 syllables gets its stress", () => {
  const word = Array(32).fill("V").join(".");
  expect(stress(tesarSmolensky, "FtBin,FootNonFin,Parse,MainRight", word)).toBe(
    `${"20".repeat(15)}10`,
  );
  expect(stress(gordon, "Clash,Lapse,MainLeft,AlignLeft", word)).toBe(`10${"20".repeat(15)}`);
});

test("a grammar says whether closed syllables are heavy", () => {
  const latin = "NonFinal,FtBin,FootNonFin,WSP,MainRight,AllFeetRight";
  expect(stress(tesarSmolensky, `${latin},heavy=VV`, "V.VC.V")).toBe("100");
  expect(stress(tesarSmolensky, "NonFinal,WSP,MainRight,AllFeetRight", "V.VC.V")).toBe("010");
});

describe("a drawn tableau", () => {
  const grammar = parseGrammar(tesarSmolensky, "FtBin,FootNonFin,Parse,AllFeetLeft,MainLeft");
  const drawn = drawTableau(tesarSmolensky, grammar, wordOf("LLL"), 24);

  test("marks each loser where it first does worse than the winner", () => {
    const [winner, ...losers] = drawn.rows;
    expect(winner).toMatchObject({ candidate: "(ˈL L) L", winner: true });
    expect(losers).toHaveLength(23);
    for (const { violations, fatal } of losers) {
      const column = violations.findIndex((marks, c) => marks !== winner.violations[c]);
      expect(fatal).toEqual({ column, allowed: winner.violations[column] });
      expect(violations[column]).toBeGreaterThan(fatal.allowed);
    }
  });

  test("goes to OTSoft with two rows of names, and the winner first", () => {
    const lines = exportTableaux([drawn, drawn], "otsoft").trimEnd().split("\n");
    const cells = lines.map((line) => line.split("\t"));
    expect(cells).toHaveLength(2 + 24);
    expect(cells[1].slice(0, 5)).toEqual(["", "", "", "FtBin", "FootNonFin"]);
    expect(cells[2].slice(0, 6)).toEqual(["/L L L/", "[(L1 L) L]", "1", "0", "0", "1"]);
    expect(cells.slice(3).map(([input, , count]) => input + count)).toEqual(Array(23).fill("0"));
  });

  test("keeps a constraint's name as text in LaTeX", () => {
    const name = "\\input{x}_50%";
    const theory = { name: "odd", extends: "gordon", constraints: [{ name, syllable: () => 0 }] };
    const own = drawTableau(theory, parseGrammar(theory, name), wordOf("LL"));
    expect(exportTableaux([own], "latex")).toContain(
      "\\textsc{\\textbackslash{}input\\{x\\}\\_50\\%}",
    );
  });
});

describe("mistakes get a message", () => {
  test.each([
    ["Parse,FtBim", /FtBim.*FtBin/s],
    ["Parse,parse", /names Parse twice/],
    ["", /empty/],
    ["Parse=-1", /weight of Parse/],
    ["Parse=2,FtBin", /every constraint a weight/],
    ["Parse=0,5", /decimal point/],
    ["Parse,heavy=VC", /heavy rimes/],
  ])("the grammar %j", (text, cause) => {
    expect(() => parseGrammar(tesarSmolensky, text)).toThrow(cause);
    expect(() => parseGrammar(tesarSmolensky, text)).toThrow(InputError);
  });

  const fails = () => {
    throw new Error("oops");
  };
  test.each([
    ["throws", { name: "Mine", syllable: fails }, /Mine.*oops/s],
    ["is negative", { name: "Mine", syllable: () => -1 }, /Mine.*-1/s],
    ["is a fraction", { name: "Mine", syllable: () => 0.5 }, /Mine.*0\.5/s],
    ["gives text", { name: "Mine", syllable: () => "1" }, /Mine/],
    ["is async", { name: "Mine", syllable: async () => 1 }, /Mine/],
    ["is random", { name: "Mine", syllable: () => Math.random() < 0.5 }, /Mine/],
    ["misspells a field", { name: "Mine", syllable: (s) => s.stresed }, /stresed/],
    ["counts nothing", { name: "Mine" }, /Mine a function/],
    ["wants feet", { name: "Mine", foot: () => 1 }, /no feet/],
    ["is unknown", "Laspe", /Laspe.*Lapse/s],
  ])("a constraint that %s", (_, constraint, cause) => {
    const theory = { name: "mine", extends: "gordon", constraints: [constraint] };
    expect(() => stress(theory, "Clash", "V.V.V")).toThrow(cause);
    expect(() => stress(theory, "Clash", "V.V.V")).toThrow(InputError);
  });
});
