import { unknownName } from "../errors.js";
import type { Theory } from "../theory/theory.js";
import { dresherKaye } from "./dresher-kaye.js";
import { halleVergnaud } from "./halle-vergnaud.js";

/** The theories that come with Ictus. */
export const THEORIES: readonly Theory[] = [dresherKaye, halleVergnaud];

/** A built-in theory by its name, in any letter case. */
export function findTheory(name: string): Theory {
  const theory = THEORIES.find((each) => each.name === name.trim().toLowerCase());
  if (theory) return theory;
  throw unknownName(
    "theory",
    name,
    THEORIES.map((each) => each.name),
  );
}
