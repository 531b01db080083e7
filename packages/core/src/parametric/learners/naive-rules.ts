// The rules of the naive learners, as the papers state them. A learner samples a grammar, and sees
// only whether it matches the word. Each rule then changes the probabilities `p` of one parameter's
// values, of which the grammar `used` one. The folder `trials` only makes this fast.

/** Bush & Mosteller's (1951) linear rule: p ← λR + (1 − λ)p, for a reward R and a rate λ. */
export function linear(p: number, reward: number, rate: number): number {
  return rate * reward + (1 - rate) * p;
}

/** A match rewards the value that was used. A mismatch shares the reward among its rivals. */
export function reward(value: number, used: number, matched: boolean, values: number): number {
  if (value === used) return matched ? 1 : 0;
  return matched ? 0 : 1 / (values - 1);
}

/** The update of Yang's (2002) Naive Parameter Learner, and of Pearl's NPLearner. */
export function linearUpdate(p: Float64Array, used: number, matched: boolean, rate: number): void {
  for (let v = 0; v < p.length; v++) p[v] = linear(p[v], reward(v, used, matched, p.length), rate);
}

const ALPHA = 0.5;
const BETA = 0.5;

/** Equation 13 of Pearl (2011), taken literally, for a value with so many successes in so many uses. */
export function posterior(successes: number, seen: number): number {
  return (ALPHA + 1 + successes) / (ALPHA + BETA + 2 + seen);
}

/** The update of Pearl's BayesLearner: the used value gets its posterior, and all are normalised. */
export function bayesUpdate(p: Float64Array, used: number, successes: number, seen: number): void {
  p[used] = posterior(successes, seen);
  let total = 0;
  for (let v = 0; v < p.length; v++) total += p[v];
  for (let v = 0; v < p.length; v++) p[v] /= total;
}

/** An update that is due, as if a trial had used this value and had matched or not. */
export interface Due {
  readonly used: number;
  readonly matched: boolean;
}

/**
 * Pearl's count: each value has a counter of its matches less its mismatches. At plus or minus
 * `limit` an update is due, and that counter starts again.
 */
export function countValue(
  counters: Float64Array,
  used: number,
  matched: boolean,
  limit: number,
): Due | undefined {
  counters[used] += matched ? 1 : -1;
  if (Math.abs(counters[used]) < limit) return undefined;
  counters[used] = 0;
  return { used, matched };
}

/**
 * The batch of Jarosz & Nazarov (2019): a trial for a value is also one against its rivals, so
 * with two values there is in effect one counter. At plus or minus `limit` all start again.
 */
export function countParameter(
  counters: Float64Array,
  used: number,
  matched: boolean,
  limit: number,
): Due | undefined {
  const rivals = counters.length - 1;
  // Counters are in parts of a trial, one for each rival, so that they stay whole numbers.
  for (let v = 0; v <= rivals; v++) counters[v] += (v === used ? rivals : -1) * (matched ? 1 : -1);
  let furthest = used;
  for (let v = 0; v <= rivals; v++) {
    if (Math.abs(counters[v]) > Math.abs(counters[furthest])) furthest = v;
  }
  if (Math.abs(counters[furthest]) < limit * rivals) return undefined;
  const due = { used: furthest, matched: counters[furthest] > 0 };
  counters.fill(0);
  return due;
}
