// The update rules of the naive learners, each for one pair of parameters and without branches.
import { type Field, SCALE } from "./layout.js";
import {
  abs,
  add,
  and,
  andNot,
  both,
  choose,
  div,
  get,
  less,
  mul,
  or,
  set,
  signs,
  sub,
  type Wat,
  xor,
} from "./wat.js";

/** What a learner does with a match or a mismatch. */
export interface TrialRule {
  /** What must build up before an update: nothing, a parameter's counter, or the used value's. */
  readonly counters: "none" | "parameter" | "value";
  readonly update: "linear" | "bayes";
  /** Whether only open parameters learn, and the trials stop when one passes the threshold. */
  readonly commits: boolean;
}

/** The fields that a rule reads or changes. */
export function fieldsOf({ counters, update }: TrialRule): Field[] {
  return [
    "belief",
    ...(counters === "none" ? [] : (["counter"] as const)),
    ...(counters === "value" ? (["counterOff"] as const) : []),
    ...(update === "bayes" ? (["successes", "successesOff", "seen", "seenOff"] as const) : []),
  ];
}

/**
 * The update of the pair `k` after a trial. `on` marks the values that the trial used, `miss` is
 * set throughout if it mismatched, and `learning` marks the parameters that may change, if not all.
 */
export function updatePair(rule: TrialRule, k: number, learning: Wat | undefined): Wat[] {
  const on = get(`on${k}`);
  const belief = get(`belief${k}`);
  const vote = get("vote");
  // A trial speaks for "on" if it used on and matched, or off and mismatched. The vote is one step
  // of the linear rule in that direction, and counters count in such steps.
  const steps = [set("vote", xor(xor(get("against"), signs(on)), get("missSigns")))];
  const open = learning ? and(vote, learning) : vote;
  const tally = (counter: string, votes: Wat, due: string): void => {
    steps.push(
      set(counter, add(get(counter), votes)),
      set(due, less(get("limit"), abs(get(counter)))),
      set(counter, andNot(get(counter), get(due))),
    );
  };

  if (rule.counters === "parameter") tally(`counter${k}`, open, "due");
  if (rule.counters === "value") {
    tally(`counter${k}`, and(open, on), "dueOn");
    tally(`counterOff${k}`, andNot(open, on), "dueOff");
    steps.push(set("due", or(get("dueOn"), get("dueOff"))));
  }
  const due = rule.counters === "none" ? learning : get("due");

  if (rule.update === "bayes") steps.push(...bayes(k));
  // Bush & Mosteller (1951): p ← λ·R + (1 − λ)·p.
  else if (!due) steps.push(set(`belief${k}`, add(mul(belief, get("keep")), vote)));
  else steps.push(set(`belief${k}`, add(belief, and(due, sub(vote, mul(belief, get("rate")))))));
  return steps;
}

// Pearl (2011), equation 13, with α = β = ½. It needs a counter for each value.
function bayes(k: number): Wat[] {
  const on = get(`on${k}`);
  const belief = get(`belief${k}`);
  const count = (field: Field, when: Wat): Wat =>
    set(`${field}${k}`, add(get(`${field}${k}`), and(when, both(1))));
  const used = (field: Field): Wat => choose(on, get(`${field}${k}`), get(`${field}Off${k}`));
  // With the sign turned where "on" was used, a belief is about the rival value.
  const rival = add(both(0.5), mul(xor(belief, signs(on)), both(1 / SCALE)));
  const successes = add(both(1.5), used("successes"));
  // The rival's share of n + rival, for n = successes / seen, takes one division this way.
  const weighted = mul(rival, add(both(3), used("seen")));
  const rivalAfter = div(weighted, add(weighted, successes));
  const after = xor(mul(sub(rivalAfter, both(0.5)), both(SCALE)), signs(on));
  return [
    count("seen", get("dueOn")),
    count("seenOff", get("dueOff")),
    count("successes", andNot(get("dueOn"), get("miss"))),
    count("successesOff", andNot(get("dueOff"), get("miss"))),
    set(`belief${k}`, choose(get("due"), after, belief)),
  ];
}
