import { shareOf } from "../../analysis/amount.js";
import type { Evidence } from "../../evidence/evidence.js";
import { valueName } from "../../theory/notation.js";
import type { Grammar } from "../../theory/theory.js";
import { type Amount, countData } from "../../words/dataset.js";
import { members } from "./lattice.js";
import { countUnambiguous, type UnambiguityMethod } from "./method.js";

/** The shares of the input, monosyllables included, that are unambiguous for a value or against it. */
export interface UnambiguousShare {
  readonly value: string;
  readonly rival: string;
  readonly forValue: Amount;
  readonly forRival: Amount;
}

/** The unambiguous data for each of a target's values, when nothing but its parent is set. */
export function unambiguousShares(
  evidence: Evidence,
  method: UnambiguityMethod,
  target: Grammar,
): UnambiguousShare[] {
  const { theory, parents, active, encode } = evidence.space;
  const input = countData([...evidence.data, evidence.skipped]);
  const above = (i: number): number => (parents[i] < 0 ? 0 : (1 << parents[i]) | above(parents[i]));
  return members(active[encode(target)]).map((i) => {
    const parameter = theory.parameters[i];
    const isOn = target[parameter.name];
    const { on, off } = countUnambiguous(evidence, method, { set: above(i), on: above(i) })[i];
    return {
      value: valueName(parameter, isOn),
      rival: valueName(parameter, !isOn),
      forValue: shareOf(isOn ? on : off, input),
      forRival: shareOf(isOn ? off : on, input),
    };
  });
}
