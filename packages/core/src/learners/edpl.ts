// The Expectation Driven Parameter Learner of Nazarov & Jarosz (2017).
import { InputError } from "../errors.js";
import type { GrammarSet } from "../evidence/grammar-set.js";
import { readNumber } from "../numbers.js";
import { evenBeliefs, keepOpen } from "./beliefs.js";
import { defineLearner, type LearnerDefinition } from "./learner.js";
import { Productions } from "./productions.js";
import { rateSetting } from "./settings.js";

type Samples = number | "exact";

function readSamples(text: string, name: string): Samples {
  if (text.toLowerCase() === "exact") return "exact";
  if (!/\d/.test(text)) throw new InputError(`${name} must be a number or "exact", not "${text}".`);
  return readNumber(name, text, { min: 1, max: 1_000_000, integer: true });
}

/** EDPL: each value is rewarded by its probability given the word, by Bayes' rule. */
export const edpl: LearnerDefinition<{ rate: number; samples: Samples }> = defineLearner({
  name: "edpl",
  summary: "Expectation Driven Parameter Learner",
  settings: { rate: rateSetting(0.1), samples: { default: 50 as Samples, read: readSamples } },
  start(space, random, { rate, samples }) {
    const p = evenBeliefs(space);
    const givenOn = new Float64Array(space.size);
    const givenOff = new Float64Array(space.size);
    const productions = samples === "exact" ? undefined : Productions.of(samples);
    return {
      probabilities: p,
      hear(grammars: GrammarSet): void {
        grammars.conditionals(p, givenOn, givenOff);
        // The matches in n productions are one binomial draw at the exact chance of a match.
        productions?.sample(givenOn, random);
        productions?.sample(givenOff, random);
        expectationUpdate(p, givenOn, givenOff, rate);
      },
    };
  },
});

/** Moves each probability towards its posterior. Where neither value can match, it stays. */
export function expectationUpdate(
  p: Float64Array,
  givenOn: Float64Array,
  givenOff: Float64Array,
  rate: number,
): void {
  for (let i = 0; i < p.length; i++) {
    const on = givenOn[i] * p[i];
    const either = on + givenOff[i] * (1 - p[i]);
    if (either > 0) p[i] = keepOpen((rate * on) / either + (1 - rate) * p[i]);
  }
}
