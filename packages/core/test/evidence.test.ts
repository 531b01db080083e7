import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  allWords,
  dresherKaye,
  evenBeliefs,
  formatWord,
  gatherEvidence,
  grammarSpace,
  halleVergnaud,
  languageEvidence,
  parseGrammar,
  parseWord,
  predict,
  Random,
  reachesTarget,
} from "../src/index.js";
import { grammarProbability, mostProbable } from "../src/internal.js";
import { GrammarSet } from "../src/parametric/evidence/grammar-set.js";

const WORDS = allWords([2, 3, 4, 5]);

/** Each legal grammar with its probability, from every combination of values. */
function distribution(theory, p) {
  const chances = new Map();
  for (let bits = 0; bits < 2 ** p.length; bits++) {
    const grammar = {};
    let [chance, code] = [1, 0];
    theory.parameters.forEach(({ name, parent }, i) => {
      const on = ((bits >> i) & 1) === 1;
      chance *= on ? p[i] : 1 - p[i];
      grammar[name] = on && (!parent || grammar[parent]);
      code += grammar[name] ? 2 ** i : 0;
    });
    if (theory.illegal?.(grammar)) continue;
    chances.set(code, { code, grammar, chance: chance + (chances.get(code)?.chance ?? 0) });
  }
  const total = [...chances.values()].reduce((sum, { chance }) => sum + chance, 0);
  return [...chances.values()].map((each) => ({ ...each, chance: each.chance / total }));
}

describe.each([dresherKaye, halleVergnaud])("$name against brute force", (theory) => {
  const predictions = predict(theory, WORDS);
  const { space } = predictions;
  const beliefs = fc
    .array(fc.integer({ min: 1, max: 999 }), { minLength: space.size, maxLength: space.size })
    .map((thousandths) => Float64Array.from(thousandths, (n) => n / 1000));
  const datum = fc.tuple(fc.nat(WORDS.length - 1), fc.nat()).map(([w, pick]) => {
    const contours = predictions.table.contours[w].slice(1);
    return { w, contour: contours[pick % contours.length] };
  });
  const matching = (p, { w, contour }) =>
    distribution(theory, p).filter(
      ({ grammar }) => theory.parse(grammar, WORDS[w]).stress === contour,
    );
  const chanceOfMatch = (p, heard) =>
    matching(p, heard).reduce((sum, { chance }) => sum + chance, 0);

  test("the diagram gives the chance of a match, and that chance given each value", () => {
    const property = fc.property(beliefs, datum, (p, heard) => {
      const set = predictions.grammarSet(heard.w, heard.contour);
      const [on, off] = [p.slice(), p.slice()];
      set.conditionals(p, on, off);
      expect(set.probability(p)).toBeCloseTo(chanceOfMatch(p, heard), 12);
      for (let i = 0; i < p.length; i++) {
        expect(on[i]).toBeCloseTo(chanceOfMatch(p.with(i, 1), heard), 10);
        expect(off[i]).toBeCloseTo(chanceOfMatch(p.with(i, 0), heard), 10);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("the predictions are the parser's, for every grammar", () => {
    for (const code of space.codes) {
      const grammar = space.decode(code);
      const wrong = WORDS.filter(
        (word, w) => predictions.contour(code, w) !== theory.parse(grammar, word).stress,
      );
      expect(wrong).toEqual([]);
    }
  });

  test("the most probable grammar is the one with the highest probability", () => {
    const property = fc.property(beliefs, (p) => {
      const most = Math.max(...distribution(theory, p).map(({ chance }) => chance));
      expect(grammarProbability(space, p, mostProbable(space, p))).toBeCloseTo(most, 12);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test("draws from a set follow the probabilities within it", () => {
    const p = Float64Array.from(theory.parameters, (_, i) => 0.25 + 0.05 * i);
    const heard = {
      w: WORDS.length - 1,
      contour: predictions.contour(0, WORDS.length - 1) ?? "11111",
    };
    const [draws, random, counts] = [200_000, new Random(1), new Map()];
    const set = predictions.grammarSet(heard.w, heard.contour);
    for (let i = 0; i < draws; i++) {
      const code = set.draw(p, random);
      counts.set(code, (counts.get(code) ?? 0) + 1);
    }
    const total = chanceOfMatch(p, heard);
    expect([...counts.keys()].every((code) => set.has(code))).toBe(true);
    for (const { code, chance } of matching(p, heard)) {
      const expected = (draws * chance) / total;
      expect(Math.abs((counts.get(code) ?? 0) - expected)).toBeLessThan(
        5 * Math.sqrt(expected) + 2,
      );
    }
  });
});

test("the diagram of a random set of 16 parameters, which is as large as any, is exact", () => {
  const parameters = Array.from({ length: 16 }, (_, i) => ({ name: `P${i}` }));
  const space = grammarSpace({ ...dresherKaye, parameters });
  const random = new Random(1);
  const set = GrammarSet.where(space, () => random.uniform() < 0.5);
  expect(set.probability(evenBeliefs(space))).toBe(set.codes().length / 2 ** 16);
});

describe("an artificial language", () => {
  const predictions = predict(dresherKaye, allWords([3, 4, 5, 6]));
  const code = (grammar) => predictions.space.encode(parseGrammar(dresherKaye, grammar));
  const share = ({ data }, keep) =>
    data.filter(keep).reduce((sum, { tokens }) => sum + tokens, 0) /
    data.reduce((sum, { tokens }) => sum + tokens, 0);

  test("has as much noise as is asked for", () => {
    const noisy = languageEvidence(predictions, code("Trochee"), { noise: 0.05 });
    expect(share(noisy, ({ contour }) => !/^10+$/.test(contour))).toBeCloseTo(0.05, 10);
  });

  test("has the frequencies of rimes and lengths that are asked for", () => {
    const evidence = languageEvidence(predictions, 0, {
      rimeFrequencies: { VV: 2 },
      lengthFrequencies: { 3: 3, 4: 1, 5: 0, 6: 0 },
    });
    expect(share(evidence, ({ word }) => word[1].long)).toBeCloseTo(0.5, 10);
    expect(share(evidence, ({ word }) => word.length === 3)).toBeCloseTo(0.75, 10);
    expect(evidence.data).toHaveLength(27 + 81);
    expect(() => languageEvidence(predictions, 0, { lengthFrequencies: { 3: 1 } })).toThrow(
      /4, 5, 6/,
    );
  });

  test("is drawn from alike, whatever sets were cached before", () => {
    const shares = () => languageEvidence(predictions, code("Bounded,QS"), { noise: 0.1 }).shares;
    const before = shares();
    predictions.trim(0);
    expect(shares()).toEqual(before);
  });

  test("is only the words that its grammar parses", () => {
    const english = grammarSpace(halleVergnaud).encode(parseGrammar(halleVergnaud, "english"));
    const { data } = languageEvidence(predict(halleVergnaud, allWords([3, 4, 5, 6])), english);
    expect(data).toHaveLength(144);
  });

  test("is not reached by a rival that is more than 99% accurate", () => {
    const target = languageEvidence(
      predictions,
      code("QS,HeavyVC,NoLightFootHead,SilentSecondaryStress"),
    );
    const certain = (grammar) =>
      Float64Array.from(dresherKaye.parameters, (_, i) => (code(grammar) >> i) & 1);
    const rival = certain("Trochee,QS,HeavyVC,SilentSecondaryStress");
    expect(target.expectedAccuracy(rival)).toBeCloseTo(1076 / 1080, 10);
    expect(reachesTarget(target)({ probabilities: rival })).toBe(false);
    const right = certain("QS,HeavyVC,NoLightFootHead,SilentSecondaryStress");
    expect(reachesTarget(target)({ probabilities: right })).toBe(true);
    expect(reachesTarget(target)({ probabilities: right.map((p) => 0.1 + 0.8 * p) })).toBe(false);
  });
});

describe("a corpus", () => {
  const corpus = (...rows) => ({
    name: "corpus",
    detail: "full",
    data: rows.map(([shape, contour, tokens]) => ({
      word: parseWord(shape),
      contour,
      tokens,
      types: 1,
    })),
  });

  test("is compared at the theory's detail, and keeps its share of monosyllables", () => {
    const evidence = gatherEvidence(
      halleVergnaud,
      corpus(["V.V", "12", 1], ["V.V", "21", 1], ["V", "1", 6]),
    );
    expect(evidence.data.map((d) => [formatWord(d.word), d.contour, d.tokens])).toEqual([
      ["V.V", "11", 2],
    ]);
    expect(evidence).toMatchObject({
      detail: "binary",
      attended: 0.25,
      skipped: { tokens: 6, types: 1 },
    });
  });

  test("of monosyllables is refused", () => {
    expect(() => gatherEvidence(dresherKaye, corpus(["V", "1", 3]))).toThrow(/no word of two/);
  });
});
