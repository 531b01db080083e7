// The Naive Parameter Learner of Yang (2002), with the batch of Jarosz & Nazarov (2019).
// Its rule is in naive-rules.ts.
import { numberSetting, rateSetting } from "../../learning/settings.js";
import type { LearnerDefinition } from "./learner.js";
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
    new Trials(evidence, random, { counters: "parameter", count: batch, rate, commits: false }),
  listenTogether: Trials.listenTogether,
};
