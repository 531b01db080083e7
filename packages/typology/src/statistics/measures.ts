/** A share with its 95% confidence interval. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959963984540054;

/** Wilson's (1927) score interval, which stays sound at 0% and 100%. Nothing for no trials. */
export function wilson(successes: number, trials: number): Rate | undefined {
  if (trials === 0) return undefined;
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const spread = Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const margin = (Z * spread) / (trials + Z ** 2);
  return {
    rate: successes / trials,
    low: successes === 0 ? 0 : centre - margin,
    high: successes === trials ? 1 : centre + margin,
  };
}

/** The middle value, or the mean of the two middle ones; null for no values. */
export function median(values: readonly number[]): number | null {
  const sorted = Float64Array.from(values).sort();
  return values.length === 0
    ? null
    : (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2;
}

/**
 * Somers' D of a predictor given success: over all pairs of one success and one failure, the share
 * in which the success has the larger predictor, less the share in which it has the smaller. Null
 * if there is no such pair.
 */
export function somersD(
  cases: readonly { readonly predictor: number; readonly success: boolean }[],
): number | null {
  const levels = new Map<number, { successes: number; failures: number }>();
  for (const { predictor, success } of cases) {
    const level = levels.get(predictor) ?? { successes: 0, failures: 0 };
    level[success ? "successes" : "failures"]++;
    levels.set(predictor, level);
  }
  let [successes, failures, balance] = [0, 0, 0];
  for (const [, level] of [...levels].sort(([a], [b]) => a - b)) {
    balance += level.successes * failures - level.failures * successes;
    successes += level.successes;
    failures += level.failures;
  }
  return successes * failures === 0 ? null : balance / (successes * failures);
}
