import { AliasTable } from "../evidence/alias.js";
import type { Random } from "../random.js";

// The tables are for chances in steps of 1/GRID, up to a half.
const GRID = 512;
// Past this the tables would be large.
const MAX_TABLED = 500;

/**
 * Draws the matches in a number of productions: an exact binomial draw, in constant time.
 *
 * A production matches if it passes a first test, whose chance is on a grid and so has a table, or
 * else a second test that makes up the small remainder.
 */
export class Productions {
  static readonly #known = new Map<number, Productions>();
  readonly #count: number;
  readonly #tables: AliasTable[];

  private constructor(count: number) {
    this.#count = count;
    const length = count > MAX_TABLED ? 0 : GRID / 2 + 1;
    this.#tables = Array.from({ length }, (_, step) => new AliasTable(masses(count, step / GRID)));
  }

  /** The tables for a number of productions, which all runs share. */
  static of(count: number): Productions {
    const productions = Productions.#known.get(count) ?? new Productions(count);
    Productions.#known.set(count, productions);
    return productions;
  }

  matches(chance: number, random: Random): number {
    const count = this.#count;
    if (count > MAX_TABLED) return random.binomial(count, chance);
    const rarer = chance > 0.5 ? 1 - chance : chance;
    const step = (rarer * GRID) | 0;
    const first = step === 0 ? 0 : this.#tables[step].draw(random);
    const second = random.binomial(count - first, (rarer * GRID - step) / (GRID - step));
    return chance > 0.5 ? count - first - second : first + second;
  }
}

function masses(trials: number, p: number): number[] {
  // Only their ratios matter.
  const weights = [1];
  for (let k = 0; k < trials; k++)
    weights.push((weights[k] * p * (trials - k)) / ((1 - p) * (k + 1)));
  return weights;
}
