// The unbiased learners of Pearl (2011), sections 4.3 and 4.4.
import type { Evidence } from "../evidence/evidence.js";
import type { Random } from "../random.js";
import type { GrammarSpace } from "../theory/space.js";
import type { Commitments, LearnerDefinition, Learning } from "./learner.js";
import { orderSetting, parseOrder } from "./order.js";
import { numberSetting, rateSetting, type Setting } from "./settings.js";
import type { TrialRule } from "./trials/rules.js";
import { Trials } from "./trials/trials.js";

type Settings = { count: number; threshold: number; order: string };

const SETTINGS: { [Name in keyof Settings]: Setting<Settings[Name]> } = {
  count: numberSetting(0, { min: 0, max: 1_000_000, integer: true }),
  threshold: numberSetting(0.8, { min: 0.5, openMin: true, max: 1, openMax: true }),
  order: orderSetting,
};

/** NPLearner, or with a count the Count NPLearner. */
export const pearlNp: LearnerDefinition<Settings & { rate: number }> = {
  name: "pearl-np",
  summary: "Pearl's NPLearner; with a count, her Count NPLearner",
  settings: { rate: rateSetting(0.01), ...SETTINGS },
  start: (evidence, random, settings) => new PearlLearning(evidence, random, "linear", settings),
};

/** BayesLearner, or with a count the Count BayesLearner. */
export const pearlBayes: LearnerDefinition<Settings> = {
  name: "pearl-bayes",
  summary: "Pearl's BayesLearner; with a count, her Count BayesLearner",
  settings: SETTINGS,
  start: (evidence, random, settings) =>
    new PearlLearning(evidence, random, "bayes", { ...settings, rate: 1 }),
};

/** A run in which a parameter is set for good once either value reaches the threshold. */
export class PearlLearning implements Learning {
  readonly trials: Trials;
  readonly probabilities: Float64Array;
  commitments: Commitments = { order: [], complete: false };
  readonly #space: GrammarSpace;
  readonly #forcedOrder: readonly number[] | undefined;
  #open: readonly number[] = [];

  constructor(
    evidence: Evidence,
    random: Random,
    update: TrialRule["update"],
    { rate, count, threshold, order }: Settings & { rate: number },
  ) {
    const counters = count > 1 || update === "bayes" ? "value" : "none";
    const numbers = { rate, count: Math.max(count, 1), threshold };
    this.trials = new Trials(evidence, random, { counters, update, commits: true }, numbers);
    this.probabilities = this.trials.probabilities;
    this.#space = evidence.space;
    this.#forcedOrder = order === "" ? undefined : parseOrder(evidence.space, order);
    this.#reopen();
  }

  listen(words: number): void {
    for (let left = words; left > 0 && !this.commitments.complete; ) {
      left = this.trials.run(left);
      for (const i of this.#open) {
        // Setting one parameter may have settled another of these already.
        if (this.trials.hasPassed(i) && this.#open.includes(i)) {
          this.#set(i, this.probabilities[i] > 0.5);
        }
      }
    }
  }

  #set(parameter: number, on: boolean): void {
    this.trials.fix(parameter, on);
    this.commitments = { order: [...this.commitments.order, parameter], complete: false };
    this.#reopen();
  }

  #reopen(): void {
    const { parents, codes } = this.#space;
    const { order } = this.commitments;
    const p = this.probabilities;
    // A sub-parameter waits until its parent has been set on.
    const waiting = (this.#forcedOrder ?? [...parents.keys()]).filter(
      (i) =>
        !order.includes(i) &&
        (parents[i] < 0 || (order.includes(parents[i]) && p[parents[i]] === 1)),
    );
    // A value whose rival has become illegal is set at once, as B-Syl is after QI and B.
    // Otherwise punishment could drive the learner to the illegal value, and to no grammar at all.
    const possible = codes.filter((code) => order.every((i) => ((code >> i) & 1) === p[i]));
    const implied = waiting.find((i) =>
      possible.every((code) => !((code ^ possible[0]) & (1 << i))),
    );
    if (implied !== undefined) {
      this.#set(implied, ((possible[0] >> implied) & 1) === 1);
      return;
    }
    this.#open = this.#forcedOrder ? waiting.slice(0, 1) : waiting;
    this.trials.open(this.#open);
    this.commitments = { order, complete: waiting.length === 0 };
  }
}
