// The update of expectation driven learning (Jarosz 2015), for parameters and for rankings alike.

// Rounding would make 1 − p exactly 0 long before p, and a value at 0 can never be revived.
const NEARLY_NEVER = 2 ** -50;

/** Keeps a probability the same tiny distance from 0 and from 1. */
export function keepOpen(p: number): number {
  return Math.max(NEARLY_NEVER, Math.min(p, 1 - NEARLY_NEVER));
}

/**
 * Moves a value's probability `p` towards its posterior, by Bayes' rule. `match` is the chance of a
 * match given the value, and `anyMatch` the chance over all values. Where none can match, it stays.
 */
export function towardsPosterior(p: number, match: number, anyMatch: number, rate: number): number {
  return anyMatch > 0 ? keepOpen((rate * (match * p)) / anyMatch + (1 - rate) * p) : p;
}

/** That update for choices between two values, each held as the probability of "on". */
export function expectationUpdate(
  p: Float64Array,
  givenOn: Float64Array,
  givenOff: Float64Array,
  rate: number,
): void {
  for (let i = 0; i < p.length; i++) {
    p[i] = towardsPosterior(p[i], givenOn[i], givenOn[i] * p[i] + givenOff[i] * (1 - p[i]), rate);
  }
}
