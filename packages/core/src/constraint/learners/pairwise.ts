import { lowestMember, range } from "../../collections.js";
import type { Random } from "../../random.js";
import type { OvertForm } from "../evidence/overt-form.js";

/** A probability for each pair of constraints that the first outranks the second (Jarosz 2015). */
export class PairwiseRanking {
  readonly p: Float64Array;
  readonly #first: Uint8Array;
  readonly #second: Uint8Array;
  // The pairs in some order, which each sample shuffles further.
  readonly #order: Uint16Array;
  // For each constraint, a bit for each that it is known to outrank, and to be outranked by.
  readonly #below: Int32Array;
  readonly #above: Int32Array;

  constructor(size: number) {
    const pairs = range(size).flatMap((second) => range(second).map((first) => [first, second]));
    this.p = new Float64Array(pairs.length).fill(0.5);
    this.#first = Uint8Array.from(pairs, ([first]) => first);
    this.#second = Uint8Array.from(pairs, ([, second]) => second);
    this.#order = Uint16Array.from(pairs.keys());
    this.#below = new Int32Array(size);
    this.#above = new Int32Array(size);
  }

  /** A ranking in which each open pair, in random order, is decided by its probability. */
  sample(random: Random): Int32Array {
    this.#clear();
    for (const pair of random.shuffled(range(this.p.length))) {
      if (this.#isOpen(pair)) this.#decide(pair, random.uniform() < this.p[pair]);
    }
    return this.#values();
  }

  /** The ranking in which the surest pairs are decided first, each the likelier way. */
  mostProbable(): Int32Array {
    const { p } = this;
    this.#clear();
    for (const pair of range(p.length).sort(
      (a, b) => Math.abs(p[b] - 0.5) - Math.abs(p[a] - 0.5),
    )) {
      if (this.#isOpen(pair)) this.#decide(pair, p[pair] >= 0.5);
    }
    return this.#values();
  }

  /**
   * Whether a sample with one pair fixed gives a word its contour. It is drawn as `sample` draws
   * it, but only as far as is needed to know.
   */
  sampleMatches(form: OvertForm, fixed: number, firstWins: boolean, random: Random): boolean {
    const { p } = this;
    const order = this.#order;
    const below = this.#below;
    this.#clear();
    let winner = this.#decide(fixed, firstWins);
    let left = form.tableau.all;
    for (let remaining = order.length; ; ) {
      // A constraint that is known to outrank all the others that matter chooses next.
      for (let rest = left.active & winner; rest !== 0; ) {
        const c = lowestMember(rest);
        if ((left.active & ~below[c]) !== 1 << c) rest &= rest - 1;
        else {
          left = left.bestOn(c);
          rest = left.active;
        }
      }
      if (left.active === 0) return left.contour(form.detail) === form.contour;
      let pair: number;
      let chance: number;
      do {
        // The whole part of one random number picks the pair, and the rest decides it.
        const point = random.uniform() * remaining--;
        const at = point | 0;
        chance = point - at;
        pair = order[at];
        order[at] = order[remaining];
        order[remaining] = pair;
      } while (!this.#isOpen(pair));
      winner = this.#decide(pair, chance < p[pair]);
    }
  }

  #clear(): void {
    for (let c = 0; c < this.#below.length; c++) this.#below[c] = this.#above[c] = 0;
  }

  #isOpen(pair: number): boolean {
    const first = this.#first[pair];
    return (((this.#below[first] | this.#above[first]) >> this.#second[pair]) & 1) === 0;
  }

  // Closes under transitivity, and gives the constraints that now outrank more than they did.
  #decide(pair: number, firstWins: boolean): number {
    const below = this.#below;
    const above = this.#above;
    const higher = firstWins ? this.#first[pair] : this.#second[pair];
    const lower = firstWins ? this.#second[pair] : this.#first[pair];
    const upper = (above[higher] | (1 << higher)) & ~above[lower];
    const under = (below[lower] | (1 << lower)) & ~below[higher];
    for (let rest = upper; rest !== 0; rest &= rest - 1) below[lowestMember(rest)] |= under;
    for (let rest = under; rest !== 0; rest &= rest - 1) above[lowestMember(rest)] |= upper;
    return upper;
  }

  // How many constraints each outranks.
  #values(): Int32Array {
    return this.#below.map((bits) => bits.toString(2).replaceAll("0", "").length);
  }
}
