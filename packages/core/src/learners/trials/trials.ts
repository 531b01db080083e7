import compile from "watr/compile";
import type { Evidence } from "../../evidence/evidence.js";
import type { Random } from "../../random.js";
import type { GrammarCode, GrammarSpace } from "../../theory/space.js";
import { drawGrammar, evenBeliefs } from "../beliefs.js";
import { type Kernel, kernelSource } from "./kernel.js";
import {
  ACTIVE_AT,
  COLUMNS_AT,
  CONSTANTS,
  type Constant,
  constantAt,
  fieldAt,
  GENERATOR_BYTES,
  MASKS_AT,
  RUN_BYTES,
  SCALE,
} from "./layout.js";
import type { TrialRule } from "./rules.js";

/** The numbers in a trial rule. */
export interface TrialSettings {
  readonly rate: number;
  /** The size that a counter must reach. */
  readonly count: number;
  /** The probability at which a value is set for good. */
  readonly threshold: number;
}

const PAGE = 65_536;
const BELIEF = fieldAt("belief") / 8;
const THRESHOLD = constantAt("threshold") / 8;
const OPEN = fieldAt("open") / 4;
// The kernel counts trials in 32 bits.
const MAX_TRIALS = 2 ** 30;

// All kernels on a thread share one memory. It holds one run and its evidence at a time.
let memory: WebAssembly.Memory | undefined;
let doubles = new Float64Array();
let words = new Uint32Array();
let residentRun: Trials | undefined;
let residentEvidence: Evidence | undefined;
const kernels = new WeakMap<GrammarSpace, Map<string, Kernel>>();

/** A run of a naive learner, which learns from whether one sampled grammar matches each word. */
export class Trials {
  readonly probabilities: Float64Array;
  readonly #evidence: Evidence;
  readonly #random: Random;
  readonly #kernel: Kernel;
  readonly #saved = new Uint32Array(RUN_BYTES / 4);

  constructor(evidence: Evidence, random: Random, rule: TrialRule, settings: TrialSettings) {
    this.probabilities = evenBeliefs(evidence.space);
    this.#evidence = evidence;
    this.#random = random;
    this.#kernel = kernelFor(evidence.space, rule);
    for (let i = 0; i < GENERATOR_BYTES / 4; i++) this.#saved[i] = random.uint32();

    const { rate, count, threshold } = settings;
    const step = (rate * SCALE) / 2;
    const constants: Record<Constant, number> = {
      rate,
      keep: 1 - rate,
      against: -step,
      limit: (count - 0.5) * step,
      // Reaching the threshold counts, whichever way the last digit was rounded.
      threshold: (threshold - 0.5 - 1e-12) * SCALE,
    };
    for (const name of CONSTANTS) {
      new Float64Array(this.#saved.buffer, constantAt(name), 2).fill(constants[name]);
    }
  }

  /** Runs trials until they are done or an open parameter passes the threshold; gives the rest. */
  run(trials: number): number {
    this.#moveIn();
    const evidence = this.#evidence;
    let left = trials;
    for (let passed = false; left > 0 && !passed; ) {
      const asked = Math.min(left, MAX_TRIALS);
      const undone = this.#kernel.run(asked, evidence.sets.length);
      left -= asked - Math.abs(undone);
      passed = undone > 0;
      this.#readBeliefs();
      if (undone < 0) {
        const code = drawGrammar(evidence.space, this.probabilities, this.#random);
        passed = this.apply(code, evidence.draw(this.#random).has(code));
        left--;
      }
    }
    return left;
  }

  /** Updates for one trial with a given grammar, and says if a threshold was passed. */
  apply(code: GrammarCode, matched: boolean): boolean {
    this.#moveIn();
    const passed = this.#kernel.apply(code, Number(matched));
    this.#readBeliefs();
    return passed === 1;
  }

  /** Says which parameters learn from now on, under a rule that commits. */
  open(parameters: readonly number[]): void {
    this.#moveIn();
    for (let i = 0; i < this.probabilities.length; i++) {
      words.fill(parameters.includes(i) ? -1 : 0, OPEN + 2 * i, OPEN + 2 * i + 2);
    }
  }

  /** Whether either value of a parameter has reached the threshold. */
  hasPassed(parameter: number): boolean {
    this.#moveIn();
    return Math.abs(doubles[BELIEF + parameter]) > doubles[THRESHOLD];
  }

  /** Makes one value of a parameter certain. */
  fix(parameter: number, on: boolean): void {
    this.#moveIn();
    doubles[BELIEF + parameter] = (on ? SCALE : -SCALE) / 2;
    this.probabilities[parameter] = Number(on);
  }

  #readBeliefs(): void {
    const p = this.probabilities;
    for (let i = 0; i < p.length; i++) {
      p[i] = Math.min(1, Math.max(0, doubles[BELIEF + i] / SCALE + 0.5));
    }
  }

  #moveIn(): void {
    if (residentRun === this) return;
    if (residentRun) residentRun.#saved.set(words.subarray(0, RUN_BYTES / 4));
    if (residentEvidence !== this.#evidence) loadEvidence(this.#evidence);
    words.set(this.#saved);
    residentRun = this;
  }
}

function sharedMemory(): WebAssembly.Memory {
  memory ??= new WebAssembly.Memory({ initial: 1 });
  return memory;
}

function kernelFor(space: GrammarSpace, rule: TrialRule): Kernel {
  const known = kernels.get(space) ?? new Map<string, Kernel>();
  const key = `${rule.counters} ${rule.update} ${rule.commits}`;
  let kernel = known.get(key);
  if (!kernel) {
    const module = new WebAssembly.Module(compile(kernelSource(space, rule)) as BufferSource);
    const instance = new WebAssembly.Instance(module, { host: { memory: sharedMemory() } });
    kernel = instance.exports as unknown as Kernel;
    kernels.set(space, known.set(key, kernel));
  }
  return kernel;
}

function loadEvidence(evidence: Evidence): void {
  const { space, sets, sampler } = evidence;
  const setAt = (i: number): number => COLUMNS_AT + 16 * sets.length + i * sets[0].bits.byteLength;
  const shared = sharedMemory();
  shared.grow(Math.max(0, Math.ceil((setAt(sets.length) - shared.buffer.byteLength) / PAGE)));
  doubles = new Float64Array(shared.buffer);
  words = new Uint32Array(shared.buffer);

  const masks = [0, 1, 2, 3].flatMap((bits) => [bits, bits, bits >> 1, bits >> 1]);
  words.set(
    masks.map((bits) => -(bits & 1)),
    MASKS_AT / 4,
  );
  new Uint16Array(shared.buffer, ACTIVE_AT).set(space.active.map((on, i) => on * space.legal[i]));
  sets.forEach(({ bits }, i) => {
    const keep = Math.min(SCALE - 1, Math.max(0, Math.round(sampler.keep[i] * SCALE)));
    words.set([keep, setAt(i), setAt(sampler.alias[i])], COLUMNS_AT / 4 + 4 * i);
    words.set(bits, setAt(i) / 4);
  });
  residentEvidence = evidence;
}
