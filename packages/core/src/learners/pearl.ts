// The unbiased learners of Pearl (2011), sections 4.3 and 4.4.
import type { Evidence } from "../evidence/evidence.js";
import type { Random } from "../random.js";
import type { GrammarCode } from "../theory/space.js";
import type { Commitments, LearnerDefinition } from "./learner.js";
import { orderSetting, parseOrder } from "./order.js";
import { numberSetting, rateSetting, type Setting } from "./settings.js";
import { MAX_COUNT } from "./trials/layout.js";
import { Trials } from "./trials/trials.js";

type Settings = { count: number; threshold: number; order: string };

const SETTINGS: { [Name in keyof Settings]: Setting<Settings[Name]> } = {
  count: numberSetting(0, { min: 0, max: MAX_COUNT, integer: true }),
  threshold: numberSetting(0.8, { min: 0.5, openMin: true, max: 1, openMax: true }),
  order: orderSetting,
};

/** NPLearner, or with a count the Count NPLearner. */
export const pearlNp: LearnerDefinition<Settings & { rate: number }> = {
  name: "pearl-np",
  summary: "Pearl's NPLearner; with a count, her Count NPLearner",
  settings: { rate: rateSetting(0.01), ...SETTINGS },
  start: (evidence, random, settings) => new PearlTrials(evidence, random, settings, settings.rate),
  listenTogether: Trials.listenTogether,
};

/** BayesLearner, or with a count the Count BayesLearner. */
export const pearlBayes: LearnerDefinition<Settings> = {
  name: "pearl-bayes",
  summary: "Pearl's BayesLearner; with a count, her Count BayesLearner",
  settings: SETTINGS,
  start: (evidence, random, settings) => new BayesTrials(evidence, random, settings),
  listenTogether: Trials.listenTogether,
};

/** A run in which a parameter is set for good once either value reaches the threshold. */
class PearlTrials extends Trials {
  commitments: Commitments = { order: [], complete: false };
  readonly #threshold: number;
  readonly #forcedOrder: readonly number[] | undefined;

  /** With a rate the update is linear; without one it is the subclass's own. */
  constructor(
    evidence: Evidence,
    random: Random,
    { count, threshold, order }: Settings,
    rate?: number,
  ) {
    super(evidence, random, {
      counters: count > 1 ? "value" : "none",
      update: rate === undefined ? "own" : "linear",
      commits: true,
      rate: rate ?? 0,
      count,
    });
    this.#threshold = threshold;
    this.#forcedOrder = order === "" ? undefined : parseOrder(evidence.space, order);
    this.#reopen([]);
  }

  override passed(): void {
    const parameter = this.probabilities.findIndex((_, i) => this.hasPassed(i));
    if (parameter < 0) return;
    this.#set(parameter, this.belief(parameter) > 0.5, this.commitments.order);
    this.passed();
  }

  #set(parameter: number, on: boolean, before: readonly number[]): void {
    this.setBelief(parameter, Number(on));
    this.#reopen([...before, parameter]);
  }

  #reopen(order: readonly number[]): void {
    const { parents, codes } = this.evidence.space;
    const isSetOn = (i: number): boolean => order.includes(i) && this.belief(i) === 1;
    // A sub-parameter waits until its parent has been set on.
    const waiting = (this.#forcedOrder ?? [...parents.keys()]).filter(
      (i) => !order.includes(i) && (parents[i] < 0 || isSetOn(parents[i])),
    );
    // A value whose rival has become illegal is set at once, as B-Syl is after QI and B.
    // Otherwise punishment could drive the learner to the illegal value, and to no grammar at all.
    const isOn = (code: GrammarCode, i: number): boolean => ((code >> i) & 1) === 1;
    const possible = codes.filter((code) => order.every((i) => isOn(code, i) === isSetOn(i)));
    const implied = waiting.find((i) =>
      possible.every((code) => isOn(code, i) === isOn(possible[0], i)),
    );
    if (implied !== undefined) this.#set(implied, isOn(possible[0], implied), order);
    else {
      // Under a forced order all of them learn, or nothing would match often enough to be set.
      this.open(waiting, this.#forcedOrder ? waiting.slice(0, 1) : waiting, this.#threshold);
      this.commitments = { order, complete: waiting.length === 0 };
    }
  }
}

const ALPHA = 0.5;
const BETA = 0.5;

/** Equation 13, taken literally. */
class BayesTrials extends PearlTrials {
  // For each value of each parameter.
  readonly #successes = new Float64Array(2 * this.probabilities.length);
  readonly #seen = new Float64Array(2 * this.probabilities.length);

  override update(due: number, code: GrammarCode, matched: boolean): void {
    let passed = false;
    for (let rest = due; rest !== 0; rest &= rest - 1) {
      const i = 31 - Math.clz32(rest & -rest);
      const on = (code >> i) & 1;
      const value = 2 * i + on;
      this.#successes[value] += Number(matched);
      this.#seen[value]++;
      const used = (ALPHA + 1 + this.#successes[value]) / (ALPHA + BETA + 2 + this.#seen[value]);
      // |on − p| is the probability of the value that was not used, and turns that back into p.
      const rival = Math.abs(on - this.belief(i));
      this.setBelief(i, Math.abs(on - rival / (used + rival)));
      passed ||= this.hasPassed(i);
    }
    if (passed) this.passed();
  }
}
