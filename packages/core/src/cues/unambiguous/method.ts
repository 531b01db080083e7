// What the two ways of finding unambiguous data share (Pearl 2011, appendix A3).
import { roundingError } from "../../analysis/amount.js";
import type { Evidence, Observation } from "../../evidence/evidence.js";
import { valueName } from "../../theory/notation.js";
import type { GrammarCode, GrammarSpace } from "../../theory/space.js";
import { type Amount, countData } from "../../words/dataset.js";

/** What a learner has settled, with one bit a parameter. */
export interface Knowledge {
  /** The parameters that are set. */
  readonly set: number;
  /** Those of them that are set on. */
  readonly on: number;
}

/** The parameters, one bit each, for whose on value or off value a word is unambiguous. */
export interface Signals {
  readonly on: number;
  readonly off: number;
}

/** A way to tell what each word is unambiguous for, given what is known. */
export type UnambiguityMethod = (
  space: GrammarSpace,
  known: Knowledge,
) => (word: Observation) => Signals;

/** How much data is unambiguous for each value of one parameter. */
export interface Support {
  readonly on: Amount;
  readonly off: Amount;
}

/** For each parameter, counts the data that are unambiguous for either value. */
export function countUnambiguous(
  evidence: Evidence,
  method: UnambiguityMethod,
  known: Knowledge,
): Support[] {
  const signals = evidence.data.map(method(evidence.space, known));
  const count = (value: keyof Signals, parameter: number): Amount =>
    countData(evidence.data.filter((_, w) => (signals[w][value] >> parameter) & 1));
  return evidence.space.parents.map((_, i) => ({ on: count("on", i), off: count("off", i) }));
}

/** The grammars that agree with what is known, in every parameter that plays a part in them. */
export function possibleGrammars(space: GrammarSpace, known: Knowledge): GrammarCode[] {
  return space.codes.filter((code) => !((code ^ known.on) & known.set & space.active[code]));
}

/** Whether a parameter is set on, or why it cannot be set. */
export type Decision = { readonly on: boolean } | { readonly stuck: string };

/** Decides any parameter from one state of knowledge: the value with more unambiguous data wins. */
export function decider(
  evidence: Evidence,
  method: UnambiguityMethod,
  known: Knowledge,
  unit: keyof Amount,
): (parameter: number) => Decision {
  const { space } = evidence;
  const supports = countUnambiguous(evidence, method, known);
  const possible = possibleGrammars(space, known);
  return (i) => {
    // A value whose rival has become illegal needs no data, as B-Syl does not after QI and B.
    if (possible.every((code) => (code >> i) & 1)) return { on: true };
    if (possible.every((code) => ((space.active[code] & ~code) >> i) & 1)) return { on: false };
    const [on, off] = [supports[i].on[unit], supports[i].off[unit]];
    if (Math.abs(on - off) > roundingError(on + off)) return { on: on > off };
    const [a, b] = [true, false].map((value) => valueName(space.theory.parameters[i], value));
    return {
      stuck: on === 0 ? `no unambiguous data for ${a} or ${b}` : `${a} and ${b} tie in ${unit}`,
    };
  };
}
