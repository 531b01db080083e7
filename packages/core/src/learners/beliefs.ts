// A learner's beliefs are one probability a parameter. Illegal combinations are drawn again, so
// every probability here is normalised over the legal grammars.
import { GrammarSet } from "../evidence/grammar-set.js";
import type { Random } from "../random.js";
import { type GrammarCode, type GrammarSpace, MAX_PARAMETERS } from "../theory/space.js";

// Rounding would make 1 − p exactly 0 long before p, and a value at 0 can never be revived.
const NEARLY_NEVER = 2 ** -50;

/** Keeps a probability the same tiny distance from 0 and from 1. */
export function keepOpen(p: number): number {
  return Math.max(NEARLY_NEVER, Math.min(p, 1 - NEARLY_NEVER));
}

/** No preference for either value of any parameter. */
export function evenBeliefs(space: GrammarSpace): Float64Array {
  return new Float64Array(space.size).fill(0.5);
}

/** Makes `p` certain of one grammar. */
export function believe(p: Float64Array, code: GrammarCode): void {
  for (let i = 0; i < p.length; i++) p[i] = (code >> i) & 1;
}

function weight(space: GrammarSpace, p: Float64Array, code: GrammarCode): number {
  let product = 1;
  for (let i = 0; i < p.length; i++) {
    if ((space.active[code] >> i) & 1) product *= (code >> i) & 1 ? p[i] : 1 - p[i];
  }
  return product;
}

/** The chance that a grammar drawn from `p` is this one. */
export function grammarProbability(
  space: GrammarSpace,
  p: Float64Array,
  code: GrammarCode,
): number {
  const legal = GrammarSet.legal(space).diagram.probability(p);
  return legal > 0 ? weight(space, p, code) / legal : 0;
}

/** Draws a legal grammar from `p`. */
export function drawGrammar(space: GrammarSpace, p: Float64Array, random: Random): GrammarCode {
  const legal = GrammarSet.legal(space);
  return legal.draw(p, random) ?? (legal.draw(p.map(keepOpen), random) as GrammarCode);
}

const beneath = new Float64Array(MAX_PARAMETERS);

/** The likeliest legal grammar. A parameter at exactly 0.5 counts as off. */
export function mostProbable(space: GrammarSpace, p: Float64Array): GrammarCode {
  let code = 0;
  // This is p > 0.5 without a branch, which matters in the convergence check.
  if (!space.hasParents) for (let i = 0; i < p.length; i++) code |= (1 ^ (1.5 - p[i])) << i;
  else {
    // A parameter that is on shares its probability among the values of its sub-parameters.
    for (let i = 0; i < p.length; i++) beneath[i] = 1;
    for (let i = p.length - 1; i >= 0; i--) {
      const on = p[i] * beneath[i];
      if (on > 1 - p[i]) code |= 1 << i;
      if (space.parents[i] >= 0) beneath[space.parents[i]] *= Math.max(on, 1 - p[i]);
    }
  }
  if (space.legal[code]) return code & space.active[code];
  let most = -1;
  for (const each of space.codes) {
    const chance = weight(space, p, each);
    if (chance > most) [most, code] = [chance, each];
  }
  return code;
}
