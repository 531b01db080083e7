import fc from "fast-check";
import { expect, test } from "vitest";
import {
  allWords,
  contrastGrammars,
  defineTheory,
  dresherKaye,
  formatWord,
  grammarSpace,
  halleVergnaud,
  parseGrammar,
  parseWord,
} from "../src/index.js";

const RIVAL = "QS-VC-L,Em-Right,Ft-Dir-Rt,Unb,Ft-Hd-Left";
const pair = ["english", RIVAL].map((text) => parseGrammar(halleVergnaud, text));

test("toynema, and not tanema, tells English from its rival, as in Pearl's (15) and (16)", () => {
  const { items, alike } = contrastGrammars(halleVergnaud, pair);
  expect([formatWord(items[0].word), items[0].contours]).toEqual(["VV.V.V", ["100", "110"]]);
  expect(items.map(({ word }) => formatWord(word))).not.toContain("V.V.V");
  expect(alike).toEqual([]);
});

test("real words come commonest first, whatever their codas", () => {
  const said = (spelling: string, shape: string, tokens: number) => {
    return { spelling, word: parseWord(shape), contour: "100", tokens, types: 1 };
  };
  const data = [said("a", "VV.V.VC", 1), said("b", "VVC.V.VCC", 5), said("c", "V.V.VC", 9)];
  const { items } = contrastGrammars(halleVergnaud, pair, {
    dataset: { name: "test", detail: "full", data },
  });
  const found = items.flatMap(({ word, examples }) =>
    examples.map(({ spelling }) => `${formatWord(word)} ${spelling}`),
  );
  expect(found).toEqual(["VV.V.VC b", "VV.V.VC a"]);
});

test("every pair gets all its shortest shapes", () => {
  const space = grammarSpace(halleVergnaud);
  const words = allWords([2, 3, 4, 5, 6, 7]);
  const codes = fc.array(fc.constantFrom(...space.codes), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(codes, (chosen) => {
      const grammars = chosen.map(space.decode);
      const { items, alike } = contrastGrammars(halleVergnaud, grammars);
      const stress = (g: number, w: number) => halleVergnaud.parse(grammars[g], words[w]).stress;
      const telling = words.filter((_, w) => stress(0, w) !== stress(1, w));
      const shortest = telling.filter(({ length }) => length === telling[0].length);
      const found = items
        .filter(({ separates }) => separates.some(([a, b]) => a === 0 && b === 1))
        .filter(({ word }) => word.length <= (telling[0]?.length ?? 7));
      expect(found.map(({ word }) => formatWord(word)).sort()).toEqual(
        shortest.map(formatWord).sort(),
      );
      expect(alike.some(([a, b]) => a === 0 && b === 1)).toBe(telling.length === 0);
    }),
    { seed: 2, numRuns: 25 },
  );
});

test("secondary stress counts unless main stress alone is asked for", () => {
  const grammars = ["Bounded,Trochee", "XMetrical"].map((g) => parseGrammar(dresherKaye, g));
  expect(contrastGrammars(dresherKaye, grammars).items[0].contours).toEqual(["210", "010"]);
  expect(contrastGrammars(dresherKaye, grammars, { detail: "main" })).toMatchObject({
    items: [],
    alike: [[0, 1]],
  });
});

test("lengths that are asked for are all given", () => {
  const { items } = contrastGrammars(halleVergnaud, pair, { lengths: [2, 4] });
  expect(new Set(items.map(({ word }) => word.length))).toEqual(new Set([4]));
  expect(() => contrastGrammars(halleVergnaud, pair, { lengths: [8] })).toThrow(/at most 7/);
  expect(() => contrastGrammars(halleVergnaud, pair.slice(1))).toThrow(/at least two/);
});

test("a theory that hears superheavy syllables gets shapes that have them", () => {
  const theory = defineTheory({
    name: "superheavy",
    parameters: [{ name: "Attracts" }],
    detail: "main",
    parse: (grammar, word) => {
      const { long, coda } = word[word.length - 1];
      const at = grammar.Attracts && long && coda > 0 ? word.length - 1 : 0;
      return { stress: word.map((_, i) => Number(i === at)).join("") };
    },
  });
  const { items } = contrastGrammars(theory, [{ Attracts: true }, { Attracts: false }]);
  expect(items.map(({ word }) => formatWord(word))).toEqual(["V.VVC", "VC.VVC", "VV.VVC"]);
});
