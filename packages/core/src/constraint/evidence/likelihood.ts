// MaxEnt's sums over a word's candidates, by one pass forward through their lattice and one back.
import type { Candidates } from "./candidates.js";

let [least, before, after, factors] = [0, 0, 0, 0].map(() => new Float64Array(0));

/**
 * The log of the sum of exp(−cost) over some candidates, given each arc's cost. Adds `scale` times
 * their expected violations to `expected`.
 */
export function logTotal(
  { arcs, tableau }: Candidates,
  costs: Float64Array,
  expected?: Float64Array,
  scale: number = 1,
): number {
  const { from, to, nodes } = tableau.skeleton;
  if (nodes > least.length) [least, before, after] = [0, 0, 0].map(() => new Float64Array(nodes));
  if (arcs.length > factors.length) factors = new Float64Array(arcs.length);
  // Sums are kept relative to the cheapest way to each node, so that none can underflow.
  for (let node = 0; node < nodes; node++) {
    least[node] = Number.POSITIVE_INFINITY;
    before[node] = after[node] = 0;
  }
  [least[0], before[0], after[nodes - 1]] = [0, 1, 1];
  for (let i = 0; i < arcs.length; i++) {
    const a = arcs[i];
    least[to[a]] = Math.min(least[to[a]], least[from[a]] + costs[a]);
  }
  for (let i = 0; i < arcs.length; i++) {
    const a = arcs[i];
    const excess = least[from[a]] + costs[a] - least[to[a]];
    factors[i] = excess === 0 ? 1 : Math.exp(-excess);
    before[to[a]] += before[from[a]] * factors[i];
  }
  const total = before[nodes - 1];
  if (expected) {
    const { starts, constraints, counts } = tableau.sparse;
    for (let i = arcs.length - 1; i >= 0; i--) {
      const a = arcs[i];
      const onward = factors[i] * after[to[a]];
      after[from[a]] += onward;
      const share = (scale * before[from[a]] * onward) / total;
      for (let k = starts[a]; k < starts[a + 1]; k++) expected[constraints[k]] += share * counts[k];
    }
  }
  return Math.log(total) - least[nodes - 1];
}
