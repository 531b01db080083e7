// The Naive Parameter Learner of Yang (2002), with the batch of Jarosz & Nazarov (2019).
import type { LearnerDefinition } from "./learner.js";
import { numberSetting, rateSetting } from "./settings.js";
import { MAX_COUNT } from "./trials/layout.js";
import { Trials } from "./trials/trials.js";

/** NPL: every value in a sampled grammar is rewarded if it matches, and punished if not. */
export const npl: LearnerDefinition<{ rate: number; batch: number }> = {
  name: "npl",
  summary: "Naive Parameter Learner",
  settings: {
    rate: rateSetting(0.1),
    batch: numberSetting(0, { min: 0, max: MAX_COUNT, integer: true }),
  },
  start: (evidence, random, { rate, batch }) =>
    new Trials(evidence, random, {
      counters: batch > 1 ? "parameter" : "none",
      update: "linear",
      commits: false,
      rate,
      count: batch,
    }),
  listenTogether: Trials.listenTogether,
};
