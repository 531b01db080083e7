// The learners as the papers state them: sample a grammar, call the theory's own parser, compare.
// They share nothing with the evidence layer, so they are both the baseline for its speed and a
// second method for its results. A wasteful baseline would flatter Ictus, so a trial allocates
// nothing outside the parser.
import type { Contour, Grammar, Random, Theory, Word } from "@ictus/core";
import { remember } from "@ictus/core/internal";

/** A word with its contour. */
export interface Heard {
  readonly word: Word;
  readonly contour: Contour;
}

/** A direct learner under way: it changes `p` in place for each word. */
export type DirectLearner = (p: Float64Array, heard: Heard) => void;

/** The words that a grammar parses, with their contours. */
export function directLanguage(theory: Theory, grammar: Grammar, words: readonly Word[]): Heard[] {
  return words.flatMap((word) => {
    const contour = theory.parse(grammar, word).stress;
    return contour === null ? [] : [{ word, contour }];
  });
}

/** A theory's grammars, made once. A grammar's number has a bit for each parameter that is on. */
class Grammars {
  static readonly #made = new Map<Theory, Grammars>();
  readonly #theory: Theory;
  /** Each grammar by its number, or nothing if it is illegal. */
  readonly #all: readonly (Grammar | undefined)[];
  /** For each parameter, the bit that must be on for it to play a part, or 0. */
  readonly #needs: Int32Array;

  private constructor(theory: Theory) {
    const names = theory.parameters.map(({ name }) => name);
    this.#theory = theory;
    this.#needs = Int32Array.from(theory.parameters, ({ parent }) =>
      parent === undefined ? 0 : 1 << names.indexOf(parent),
    );
    this.#all = Array.from({ length: 2 ** names.length }, (_, code) => {
      const grammar = Object.fromEntries(names.map((name, i) => [name, isOn(code, i)]));
      return theory.illegal?.(grammar) ? undefined : grammar;
    });
  }

  static of(theory: Theory): Grammars {
    return remember(Grammars.#made, theory, () => new Grammars(theory));
  }

  playsPart(code: number, parameter: number): boolean {
    return (code & this.#needs[parameter]) === this.#needs[parameter];
  }

  /** The number of a legal grammar, in which each parameter is on with its probability. */
  sample(p: Float64Array, random: Random): number {
    for (;;) {
      let code = 0;
      for (let i = 0; i < p.length; i++) {
        if (this.playsPart(code, i)) code |= Number(random.uniform() < p[i]) << i;
      }
      if (this.#all[code]) return code;
    }
  }

  matches(code: number, { word, contour }: Heard): boolean {
    return this.#theory.parse(this.#all[code] as Grammar, word).stress === contour;
  }
}

function isOn(code: number, parameter: number): boolean {
  return ((code >> parameter) & 1) === 1;
}

export function directNpl(
  theory: Theory,
  random: Random,
  rate: number,
  batch: number,
): DirectLearner {
  const grammars = Grammars.of(theory);
  const counters = new Int32Array(theory.parameters.length);
  return (p, heard) => {
    const code = grammars.sample(p, random);
    const matched = grammars.matches(code, heard);
    for (let i = 0; i < p.length; i++) {
      if (!grammars.playsPart(code, i)) continue;
      counters[i] += 2 * Number(isOn(code, i) === matched) - 1;
      if (Math.abs(counters[i]) < batch) continue;
      p[i] = rate * Number(counters[i] > 0) + (1 - rate) * p[i];
      counters[i] = 0;
    }
  };
}

export function directEdpl(
  theory: Theory,
  random: Random,
  rate: number,
  samples: number,
): DirectLearner {
  const grammars = Grammars.of(theory);
  const forced = new Float64Array(theory.parameters.length);
  return (p, heard) => {
    const matches = (parameter: number, value: number): number => {
      forced.set(p);
      forced[parameter] = value;
      let count = 0;
      for (let i = 0; i < samples; i++) {
        if (grammars.matches(grammars.sample(forced, random), heard)) count++;
      }
      return count;
    };
    p.set(p.map((before, i) => expected(before, matches(i, 1), matches(i, 0), rate)));
  };
}

/** Moves a probability towards its posterior, given the matches with its choice on and off. */
function expected(before: number, on: number, off: number, rate: number): number {
  const either = on * before + off * (1 - before);
  return either > 0 ? (rate * on * before) / either + (1 - rate) * before : before;
}

/** Pearl's count learners: with a rate her NPLearner, and without one her BayesLearner. */
export function directPearl(
  theory: Theory,
  random: Random,
  count: number,
  rate?: number,
): DirectLearner {
  const grammars = Grammars.of(theory);
  const names = theory.parameters.map(({ name }) => name);
  const tallies = names.map(() => [0, 1].map(() => ({ counter: 0, successes: 0, seen: 0 })));
  const set = new Map<string, boolean>();
  return (p, heard) => {
    const code = grammars.sample(p, random);
    const matched = grammars.matches(code, heard);
    const open = theory.parameters.filter(
      ({ name, parent }) => !set.has(name) && (!parent || set.get(parent)),
    );
    for (const { name } of open) {
      const i = names.indexOf(name);
      const tally = tallies[i][Number(isOn(code, i))];
      tally.counter += matched ? 1 : -1;
      if (Math.abs(tally.counter) < count) continue;
      tally.counter = 0;
      tally.seen++;
      tally.successes += Number(matched);
      const before = isOn(code, i) ? p[i] : 1 - p[i];
      const n = (1.5 + tally.successes) / (3 + tally.seen);
      const after =
        rate === undefined ? n / (n + 1 - before) : before + rate * (Number(matched) - before);
      p[i] = isOn(code, i) ? after : 1 - after;
      if (Math.max(after, 1 - after) >= 0.8 - 1e-12) set.set(name, p[i] > 0.5);
    }
    // The one illegal combination of halle-vergnaud, QI with B-Mor, must stay out of reach.
    if (set.get("B") && set.get("QS") === false) set.set("B-Syl", true);
    if (set.get("B-Syl") === false) set.set("QS", true);
    for (const [name, on] of set) p[names.indexOf(name)] = Number(on);
  };
}

/**
 * EDL's sample, as how many constraints each outranks. Each of `pairs` is two constraints and the
 * chance that the first wins. The pair `fixed`, a winner and a loser, is decided before them.
 */
export function directRanking(
  size: number,
  pairs: readonly (readonly [number, number, number])[],
  fixed: readonly [number, number],
  random: Random,
): number[] {
  const outranks = new Uint8Array(size * size);
  const over = (a: number, b: number): boolean => a === b || outranks[a * size + b] === 1;
  const values = new Array<number>(size).fill(0);
  for (const [first, second, chance] of [[...fixed, 1], ...random.shuffled(pairs)]) {
    if (over(first, second) || over(second, first)) continue;
    const [higher, lower] = random.uniform() < chance ? [first, second] : [second, first];
    for (let a = 0; a < size; a++) {
      if (!over(a, higher)) continue;
      for (let b = 0; b < size; b++) {
        if (!over(lower, b) || over(a, b)) continue;
        outranks[a * size + b] = 1;
        values[a]++;
      }
    }
  }
  return values;
}
