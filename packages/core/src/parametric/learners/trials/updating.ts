// The second half of a trial: reward or punish the values that it used. The common path has no
// branches, since whether a trial matches cannot be foreseen.
import type { GrammarSpace } from "../../space.js";
import { linear } from "../naive-rules.js";
import { RUN, SCALE, TABLES } from "./layout.js";
import { activeBits } from "./sampling.js";
import {
  add,
  and,
  bitField,
  get,
  load,
  op,
  or,
  set,
  store,
  vectors,
  type Wat,
  when,
  xor,
} from "./wat.js";

/** What a learner does with a match or a mismatch. */
export interface TrialRule {
  /** What must build up before an update: nothing, a parameter's counter, or the used value's. */
  readonly counters: "none" | "parameter" | "value";
  /** The linear rule, or whatever the run's own `update` method does. */
  readonly update: "linear" | "host";
  /** Whether only open parameters learn, and the run is told when one passes the threshold. */
  readonly commits: boolean;
}

// A bit for every switch.
const ALL = -1;

/** Updates the run for a trial with the grammar `code`, which `matched` or not. */
export function updateRun(space: GrammarSpace, rule: TrialRule): Wat[] {
  const { size, hasParents } = space;
  const learning = rule.commits
    ? load("i32", get("run"), RUN.open)
    : hasParents
      ? activeBits()
      : ALL;
  const [code, due] = [get("code"), get("due")];
  const counting = {
    none: [set("due", learning)],
    parameter: [set("due", 0), ...tally(size, RUN.counter, learning)],
    value: [
      set("due", 0),
      ...tally(size, RUN.counter, and(learning, code)),
      ...tally(size, RUN.counterOff, and(learning, xor(code, -1))),
    ],
  };
  return [
    // A trial speaks for "on" if it used on and matched, or off and mismatched.
    set("up", xor(code, add(get("matched"), -1))),
    ...counting[rule.counters],
    ...(rule.update === "linear"
      ? moveBeliefs(size, rule.commits)
      : [when(due, op("call $update", get("run"), due, code, get("matched")))]),
  ];
}

// Each counter in `learning` goes one up or one down. At either limit it is due, and starts again.
function tally(size: number, field: number, learning: Wat): Wat[] {
  return vectors(size, 8).flatMap((k) => {
    const spread = (bits: Wat, table: number): Wat =>
      load("v128", bitField(bits, 8 * k, 8, 4), table);
    const steps = spread(get("up"), TABLES.steps);
    const taken = learning === ALL ? steps : op("v128.and", steps, spread(learning, TABLES.lanes));
    const atLimit = op("i16x8.eq", op("i16x8.abs", get("counter")), load("v128", 0, TABLES.limit));
    return [
      set("counter", op("i16x8.add", load("v128", get("run"), field + 16 * k), taken)),
      set("full", atLimit),
      store("v128", get("run"), field + 16 * k, op("v128.andnot", get("counter"), get("full"))),
      set("due", or(get("due"), bitField(op("i16x8.bitmask", get("full")), 0, 8, 8 * k))),
    ];
  });
}

// The linear rule is a product and a sum, whose two numbers the table of moves has.
function moveBeliefs(size: number, commits: boolean): Wat[] {
  const pairs = vectors(size, 2);
  const field = (at: number, pair: number): Wat => load("v128", get("run"), at + 16 * pair);
  const moves = pairs.flatMap((pair) => {
    const first = 4 * (pair >> 1);
    const row = or(bitField(get("due"), first, 4, 10), bitField(get("up"), first, 4, 6));
    const move = (at: number): Wat => load("v128", get("row"), TABLES.moves + at + 16 * (pair % 2));
    const moved = op("f64x2.add", op("f64x2.mul", field(RUN.belief, pair), move(0)), move(32));
    return [set("row", row), store("v128", get("run"), RUN.belief + 16 * pair, moved)];
  });
  if (!commits) return moves;
  const beyond = pairs
    .map((pair) =>
      op("f64x2.gt", op("f64x2.abs", field(RUN.belief, pair)), field(RUN.threshold, pair)),
    )
    .reduce((a, b) => op("v128.or", a, b));
  return [...moves, when(op("v128.any_true", beyond), op("call $passed", get("run")))];
}

/** The table of moves: the linear rule's factor and term, on the kernel's scale. */
export function linearMoves(rate: number): number[] {
  return vectors(256, 1).flatMap((row) => {
    const lanes = [0, 1, 2, 3].map((i) => ({ due: (row >> (4 + i)) & 1, up: (row >> i) & 1 }));
    return [
      ...lanes.map(({ due }) => (due ? linear(1, 0, rate) : 1)),
      ...lanes.map(({ due, up }) => (due ? linear(0, up - 0.5, rate) * SCALE : 0)),
    ];
  });
}
