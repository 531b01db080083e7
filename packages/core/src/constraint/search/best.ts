// The rankings that account for the most data, by best-first search. A ranking's top few
// constraints can do no better than to give each word the best of the contours that it has left.
// The most hopeful top is always extended first, so complete rankings come out best first.
import Queue from "tinyqueue";
import { members } from "../../collections.js";
import { Interner } from "../../interner.js";
import type { Candidates } from "../evidence/candidates.js";
import type { OvertForm } from "../evidence/overt-form.js";

/** The contours that one tableau is heard with, at one detail, and what getting each is worth. */
export type Prizes = readonly { readonly form: OvertForm; readonly worth: number }[];

/** The top of a ranking, below which nothing changes which words it gets right. */
export interface Found {
  readonly top: readonly number[];
  readonly worth: number;
  /** Whether every better one has been found. */
  readonly proved: boolean;
}

/** How much a search may do, in words looked at: for the very best, and then for each of the next. */
export interface Effort {
  readonly first: number;
  readonly others: number;
}

/** A few seconds at most. It is a count and not a time, so that results repeat. */
export const EFFORT: Effort = { first: 30_000_000, others: 6_000_000 };

// What a word has come to: the index of its prize, this for none, or else candidates to choose among.
const LOST = -1;
type Standing = Candidates | number;

interface Node {
  readonly top: readonly number[];
  readonly hope: number;
  /** How the words stood before the last of `top`. */
  readonly before: readonly Standing[];
}

/** Up to `wanted` rankings that differ in what they get right, best first. */
export function bestRankings(
  words: readonly Prizes[],
  wanted: number,
  effort: Effort = EFFORT,
): { found: Found[]; exhausted: boolean } {
  const prizes = words.map((own) => own.toSorted((a, b) => b.worth - a.worth));
  // For each word and set of candidates, the best prize that some of them would win.
  const hopes = prizes.map(() => new Map<Candidates, number>());
  let work = 0;
  const hopeOf = (w: number, left: Candidates, from: number): number => {
    let index = hopes[w].get(left);
    if (index === undefined) {
      work += left.arcs.length;
      index = prizes[w].findIndex(
        ({ form }, i) => i >= from && left.allows(form.contour, form.detail),
      );
      hopes[w].set(left, index);
    }
    return index;
  };
  const settle = (w: number, left: Candidates, from: number): Standing => {
    const index = hopeOf(w, left, from);
    if (index === LOST || left.contour(prizes[w][0].form.detail) !== null) return index;
    return left.active === 0 ? LOST : left;
  };
  const after = (standings: readonly Standing[], constraint: number): Standing[] => {
    work += standings.length;
    return standings.map((left, w) => {
      if (typeof left === "number" || !((left.active >> constraint) & 1)) return left;
      return settle(w, left.bestOn(constraint), hopeOf(w, left, 0));
    });
  };
  const worthOf = (standings: readonly Standing[]): number =>
    standings.reduce((sum: number, left, w) => {
      const index = typeof left === "number" ? left : hopeOf(w, left, 0);
      return index === LOST ? sum : sum + prizes[w][index].worth;
    }, 0);
  const start = prizes.map((own, w) => settle(w, own[0].form.tableau.all, 0));
  const standingsOf = ({ before, top }: Node): readonly Standing[] =>
    top.length === 0 ? before : after(before, top[top.length - 1]);
  const childrenOf = ({ top }: Node, before: readonly Standing[]): Node[] =>
    members(
      before.reduce(
        (bits: number, left) => (typeof left === "number" ? bits : bits | left.active),
        0,
      ),
    ).map((constraint) => ({
      top: [...top, constraint],
      hope: worthOf(after(before, constraint)),
      before,
    }));

  const seen = new Interner<true>();
  const isNew = (standings: readonly Standing[]): boolean => {
    const key = Int32Array.from(standings, (left) =>
      typeof left === "number" ? -2 - left : left.id,
    );
    return !seen.find(key) && seen.get(key, () => true);
  };
  const mostHopeful = (a: Node, b: Node): number => b.hope - a.hope || b.top.length - a.top.length;
  const queue = new Queue<Node>([{ top: [], hope: worthOf(start), before: start }], mostHopeful);
  const found: Found[] = [];
  for (let limit = effort.first; found.length < wanted && queue.length > 0 && work < limit; ) {
    const node = queue.pop() as Node;
    const standings = standingsOf(node);
    if (!isNew(standings)) continue;
    const children = childrenOf(node, standings);
    for (const child of children) queue.push(child);
    if (children.length > 0) continue;
    if (found.length === 0) limit = work + effort.others;
    found.push({ top: node.top, worth: node.hope, proved: true });
  }
  if (found.length > 0) return { found, exhausted: queue.length === 0 };

  // Cut short with nothing proved. The most hopeful tops are completed greedily.
  for (
    const limit = work + effort.others;
    queue.length > 0 && (found.length === 0 || work < limit);
  ) {
    let node = queue.pop() as Node;
    let standings = standingsOf(node);
    for (
      let next = childrenOf(node, standings);
      next.length > 0;
      next = childrenOf(node, standings)
    ) {
      [node] = next.sort(mostHopeful);
      standings = standingsOf(node);
    }
    if (isNew(standings)) found.push({ top: node.top, worth: node.hope, proved: false });
  }
  return { found: found.sort((a, b) => b.worth - a.worth).slice(0, wanted), exhausted: false };
}
