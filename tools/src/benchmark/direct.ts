// The learners as the papers state them: sample a grammar, call the theory's own parser, compare.
// They share nothing with the evidence layer, so they are both the baseline for its speed and a
// second method for its results.
import type { Contour, Grammar, Random, Theory, Word } from "@ictus/core";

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

function sample(theory: Theory, p: Float64Array, random: Random): Grammar {
  for (;;) {
    const grammar: Record<string, boolean> = {};
    theory.parameters.forEach(({ name, parent }, i) => {
      grammar[name] = random.uniform() < p[i] && (parent === undefined || grammar[parent]);
    });
    if (!theory.illegal?.(grammar)) return grammar;
  }
}

export function directNpl(
  theory: Theory,
  random: Random,
  rate: number,
  batch: number,
): DirectLearner {
  const counters = new Int32Array(theory.parameters.length);
  return (p, { word, contour }) => {
    const grammar = sample(theory, p, random);
    const matched = theory.parse(grammar, word).stress === contour;
    theory.parameters.forEach(({ name, parent }, i) => {
      if (parent !== undefined && !grammar[parent]) return;
      counters[i] += grammar[name] === matched ? 1 : -1;
      if (Math.abs(counters[i]) < batch) return;
      p[i] = rate * Number(counters[i] > 0) + (1 - rate) * p[i];
      counters[i] = 0;
    });
  };
}

export function directEdpl(
  theory: Theory,
  random: Random,
  rate: number,
  samples: number,
): DirectLearner {
  return (p, { word, contour }) => {
    const matches = (parameter: number, value: number): number => {
      const forced = p.slice();
      forced[parameter] = value;
      let count = 0;
      for (let i = 0; i < samples; i++) {
        if (theory.parse(sample(theory, forced, random), word).stress === contour) count++;
      }
      return count;
    };
    const after = p.map((before, i) => {
      const on = matches(i, 1) * before;
      const either = on + matches(i, 0) * (1 - before);
      return either > 0 ? (rate * on) / either + (1 - rate) * before : before;
    });
    p.set(after);
  };
}

/** Pearl's count learners: with a rate her NPLearner, and without one her BayesLearner. */
export function directPearl(
  theory: Theory,
  random: Random,
  count: number,
  rate?: number,
): DirectLearner {
  const names = theory.parameters.map(({ name }) => name);
  const tallies = names.map(() => [0, 1].map(() => ({ counter: 0, successes: 0, seen: 0 })));
  const set = new Map<string, boolean>();
  return (p, { word, contour }) => {
    const grammar = sample(theory, p, random);
    const matched = theory.parse(grammar, word).stress === contour;
    const open = theory.parameters.filter(
      ({ name, parent }) => !set.has(name) && (!parent || set.get(parent)),
    );
    for (const { name } of open) {
      const i = names.indexOf(name);
      const tally = tallies[i][Number(grammar[name])];
      tally.counter += matched ? 1 : -1;
      if (Math.abs(tally.counter) < count) continue;
      tally.counter = 0;
      tally.seen++;
      tally.successes += Number(matched);
      const before = grammar[name] ? p[i] : 1 - p[i];
      const n = (1.5 + tally.successes) / (3 + tally.seen);
      const after =
        rate === undefined ? n / (n + 1 - before) : before + rate * (Number(matched) - before);
      p[i] = grammar[name] ? after : 1 - after;
      if (Math.max(after, 1 - after) >= 0.8 - 1e-12) set.set(name, p[i] > 0.5);
    }
    // The one illegal combination of halle-vergnaud, QI with B-Mor, must stay out of reach.
    if (set.get("B") && set.get("QS") === false) set.set("B-Syl", true);
    if (set.get("B-Syl") === false) set.set("QS", true);
    for (const [name, on] of set) p[names.indexOf(name)] = Number(on);
  };
}
