import type { Evidence } from "../../evidence/evidence.js";
import type { Random } from "../../random.js";
import type { GrammarCode } from "../../theory/space.js";
import { drawGrammar, evenBeliefs } from "../beliefs.js";
import type { Learning } from "../learner.js";
import { RUN, SCALE } from "./layout.js";
import { Machine, type Tenant, type TrialSettings } from "./machine.js";

const BELIEF = RUN.belief / 8;
const THRESHOLD = RUN.threshold / 8;

let machine: Machine | undefined;

/** A run of a naive learner, which learns from whether one sampled grammar matches each word. */
export class Trials implements Learning, Tenant {
  readonly evidence: Evidence;
  readonly settings: TrialSettings;
  readonly probabilities: Float64Array;
  state: Float64Array = new Float64Array(RUN.end / 8);
  readonly #random: Random;

  constructor(evidence: Evidence, random: Random, settings: TrialSettings) {
    this.evidence = evidence;
    this.settings = settings;
    this.probabilities = evenBeliefs(evidence.space);
    this.#random = random;
    const seeds = this.#integers(RUN.generator, RUN.belief);
    for (let i = 0; i < seeds.length; i++) seeds[i] = random.uint32();
  }

  /** Has several runs of one learner listen at once. Each ends as it would alone. */
  static listenTogether(runs: readonly Learning[], words: readonly number[]): void {
    machine ??= new Machine();
    machine.run(runs as Trials[], words);
    for (const run of runs as Trials[]) run.#publish();
  }

  listen(words: number): void {
    Trials.listenTogether([this], [words]);
  }

  /** Updates for one trial with a given grammar, as the papers' worked examples do. */
  apply(code: GrammarCode, matched: boolean): void {
    machine ??= new Machine();
    machine.apply(this, code, matched);
    this.#publish();
  }

  drawLegal(): GrammarCode {
    this.#publish();
    return drawGrammar(this.evidence.space, this.probabilities, this.#random);
  }

  /** Under a rule with its own update: `due` has a bit for each parameter to update. */
  update(_due: number, _code: GrammarCode, _matched: boolean): void {}

  /** Under a rule that commits: an open parameter has passed its threshold. */
  passed(): void {}

  protected belief(parameter: number): number {
    return this.state[BELIEF + parameter] / SCALE + 0.5;
  }

  protected setBelief(parameter: number, p: number): void {
    this.state[BELIEF + parameter] = (p - 0.5) * SCALE;
  }

  /** Says which parameters learn from now on, and which call `passed` at what probability. */
  protected open(learning: readonly number[], watched: readonly number[], threshold: number): void {
    this.#integers(RUN.open, RUN.columnsAt)[0] = learning.reduce((bits, i) => bits | (1 << i), 0);
    this.state.fill(Number.MAX_VALUE, THRESHOLD, RUN.counter / 8);
    // Reaching the threshold counts, whichever way the last digit was rounded.
    for (const i of watched) this.state[THRESHOLD + i] = (threshold - 0.5 - 1e-12) * SCALE;
  }

  protected hasPassed(parameter: number): boolean {
    return Math.abs(this.state[BELIEF + parameter]) > this.state[THRESHOLD + parameter];
  }

  #integers(from: number, to: number): Int32Array {
    return new Int32Array(this.state.buffer, this.state.byteOffset + from, (to - from) / 4);
  }

  #publish(): void {
    const p = this.probabilities;
    for (let i = 0; i < p.length; i++) {
      // Rounding can take a belief a hair past either end.
      const belief = this.belief(i);
      p[i] = Math.abs(belief - 0.5) > 0.5 ? Math.round(Math.abs(belief)) : belief;
    }
  }
}
