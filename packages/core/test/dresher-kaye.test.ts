import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  dresherKaye,
  formatStructure,
  grammarSpace,
  parseGrammar,
  parseWord,
} from "../src/index.js";

const light = (length) => Array(length).fill("V").join(".");

function structure(grammar, shape) {
  const word = parseWord(shape);
  return formatStructure(word, dresherKaye.parse(parseGrammar(dresherKaye, grammar), word));
}

describe("the examples of Jarosz & Nazarov (2019)", () => {
  const silent = "SilentSecondaryStress";
  test.each([
    // Three analyses of initial stress.
    [`Bounded,Trochee,MainStressLeft,${silent}`, light(6), "(ˈσ σ) (σ σ) (σ σ)"],
    ["Trochee", light(6), "(ˈσ σ σ σ σ σ)"],
    ["MainStressLeft,NoLightFootHead", light(6), "ˈσ σ σ σ σ σ"],
    // Direction.
    ["Bounded,Trochee,Defooting,L-to-R", "CV.CV.CV", "(ˈσ σ) σ"],
    ["Bounded,Trochee,Defooting", "CV.CV.CV", "σ (ˈσ σ)"],
    ["Bounded,L-to-R,Defooting", light(5), "(σ ˌσ) (σ ˈσ) σ"],
    ["Bounded,Defooting", light(5), "σ (σ ˌσ) (σ ˈσ)"],
    // Weight.
    ["Bounded,L-to-R,Defooting", "CVV.CV.CV.CVC", "(σ ˌσ) (σ ˈσ)"],
    ["Bounded,L-to-R,Defooting,QS", "CVV.CV.CV.CVC", "(ˌσ) (σ ˈσ) σ"],
    ["Bounded,L-to-R,Defooting,QS,HeavyVC", "CVV.CV.CV.CVC", "(ˌσ) (σ ˌσ) (ˈσ)"],
    // Opposite settings with one outcome.
    [`Bounded,Trochee,${silent}`, light(6), "(σ σ) (σ σ) (ˈσ σ)"],
    [`Bounded,XMetrical,Defooting,${silent}`, light(6), "σ (σ σ) (σ ˈσ) ⟨σ⟩"],
    ["XMetrical", light(6), "(σ σ σ σ ˈσ) ⟨σ⟩"],
    // Logical dependencies.
    ["Bounded,Trochee,Defooting", light(5), "σ (ˌσ σ) (ˈσ σ)"],
    ["Bounded,Trochee,XMetrical,XMetricalLeft", light(5), "⟨σ⟩ (ˌσ σ) (ˈσ σ)"],
    // Silent feet.
    [`Bounded,Trochee,L-to-R,Defooting,${silent}`, light(7), "(σ σ) (σ σ) (ˈσ σ) σ"],
    // Three systems that share their forms.
    [
      "MainStressLeft,Bounded,L-to-R,Trochee,XMetrical,XMetricalLeft",
      light(6),
      "⟨σ⟩ (ˈσ σ) (ˌσ σ) (ˌσ)",
    ],
    ["MainStressLeft,Bounded,L-to-R,XMetrical", light(6), "(σ ˈσ) (σ ˌσ) (ˌσ) ⟨σ⟩"],
    ["MainStressLeft,Bounded,L-to-R", light(5), "(σ ˈσ) (σ ˌσ) (ˌσ)"],
  ])("%s on %s", (grammar, word, expected) => {
    expect(structure(grammar, word)).toBe(expected);
  });

  test.each([
    ["CV.CV.CV.CVC", "0010"],
    ["CV.CVV.CV.CV", "0010"],
    ["CV.CV.CVV.CV", "0010"],
    ["CV.CV.CV.CVV", "0001"],
    ["CV.CVV.CV.CVV", "0001"],
    ["CV.CV.CVV.CVV", "0001"],
  ])("only a long vowel draws stress to the edge: %s", (word, stress) => {
    const grammar = parseGrammar(dresherKaye, `Bounded,Trochee,QS,${silent}`);
    expect(dresherKaye.parse(grammar, parseWord(word)).stress).toBe(stress);
  });
});

test("with no foot left, stress avoids the extrametrical syllable", () => {
  expect(structure("NoLightFootHead,XMetrical", "V.V.V")).toBe("σ ˈσ ⟨σ⟩");
  expect(structure("XMetrical,Defooting", "V")).toBe("ˈσ");
});

test("every parse has one main stress, and no heavy syllable in a weak place", () => {
  const rime = fc.record({ long: fc.boolean(), coda: fc.nat(3) });
  const property = fc.property(
    fc.nat(2047),
    fc.array(rime, { minLength: 1, maxLength: 12 }),
    (code, word) => {
      const grammar = grammarSpace(dresherKaye).decode(code);
      const { stress, feet, heavy, extrametrical } = dresherKaye.parse(grammar, word);
      expect(stress).toMatch(/^[02]*1[02]*$/);
      expect(stress).toHaveLength(word.length);
      expect(stress[extrametrical] ?? "0").toBe("0");
      for (const { first, last, head } of feet) {
        if (grammar.Bounded) expect(last - first).toBeLessThan(2);
        for (let i = first; i <= last; i++) expect(i === head || !heavy?.[i]).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
