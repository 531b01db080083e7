import {
  type AnyEvidence,
  type AnyTheory,
  reachesTarget,
  type StoppingRule,
  setsEveryParameter,
  type Target,
} from "@ictus/core";
import { analystOf, atCommonDetail, remember, withNoise } from "@ictus/core/internal";
import type { Input } from "./design.js";

/** What a learner hears of a target, and when it has succeeded. */
export interface Hearing {
  readonly evidence: AnyEvidence;
  readonly stop: StoppingRule;
  readonly keep?: StoppingRule | undefined;
}

// A corpus is large and is asked for again and again. Languages are small and many.
let recent = new Map<Target, Hearing>();
let recentOf: readonly [AnyTheory, Input] | undefined;
const KEPT = 4;

/** The evidence that a theory's learners get from a target, under an experiment's settings. */
export function hear(theory: AnyTheory, input: Input, target: Target): Hearing {
  if (recentOf?.[0] !== theory || recentOf[1] !== input)
    [recent, recentOf] = [new Map(), [theory, input]];
  if (recent.size >= KEPT && !recent.has(target))
    recent.delete(recent.keys().next().value as Target);
  return remember(recent, target, () => {
    const { noise, monosyllables, threshold, hold } = input;
    const gather = (heard: Target): AnyEvidence =>
      analystOf(theory).gather(atCommonDetail(theory, heard), monosyllables);
    const clean = gather(target);
    return {
      // Learners hear the noise, and are judged on the language without it.
      evidence: noise ? gather(withNoise(target, noise)) : clean,
      stop: threshold === undefined ? setsEveryParameter : reachesTarget(clean, threshold),
      keep: hold ? reachesTarget(clean, 0) : undefined,
    };
  });
}
