// Expectation Driven Learning (Jarosz 2015): EDPL, with a probability for each pair of constraints.
import { expectationUpdate } from "../../learning/expectation.js";
import { numberSetting, rateSetting } from "../../learning/settings.js";
import type { OvertForm } from "../evidence/overt-form.js";
import type { ConstraintLearnerDefinition } from "./learner.js";
import { PairwiseRanking } from "./pairwise.js";

/** Each direction of each pair is rewarded by its probability given the word. */
export const edl: ConstraintLearnerDefinition<{ rate: number; samples: number }> = {
  name: "edl",
  family: "constraint",
  summary: "Expectation Driven Learning, over pairs of constraints",
  settings: {
    rate: rateSetting(0.1),
    samples: numberSetting(50, { min: 1, max: 1_000_000, integer: true }),
  },
  // A data point takes thousands of samples.
  maxSteps: 1500,
  start(evidence, random, { rate, samples }) {
    const ranking = new PairwiseRanking(evidence.constraints.length);
    const { p } = ranking;
    const matches = (form: OvertForm, firstWins: boolean): Float64Array =>
      p.map((_, pair) => {
        let count = 0;
        for (let i = 0; i < samples; i++)
          count += Number(ranking.sampleMatches(form, pair, firstWins, random));
        return count;
      });
    return {
      get values(): Int32Array {
        return ranking.mostProbable();
      },
      sample: (own) => ranking.sample(own),
      listen(words: number): void {
        for (let i = 0; i < words; i++) {
          const form = evidence.draw(random);
          if (form.parses) expectationUpdate(p, matches(form, true), matches(form, false), rate);
        }
      },
    };
  },
};
