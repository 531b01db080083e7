// Where the kernel's data lie in its memory, in bytes.
import { MAX_PARAMETERS } from "../../theory/space.js";

/**
 * The kernel holds a probability p as the double (p − ½)·2³². A signed 32-bit random number is
 * then below it with chance p, and both ends of the scale keep a double's full precision.
 */
export const SCALE: number = 2 ** 32;

/** Numbers that are the same for every parameter, each filling a vector. */
export const CONSTANTS = ["rate", "keep", "against", "limit", "threshold"] as const;

/** Numbers that each parameter has for itself, two to a vector. */
export const FIELDS = [
  "belief",
  "open",
  "counter",
  "counterOff",
  "successes",
  "successesOff",
  "seen",
  "seenOff",
] as const;

export type Constant = (typeof CONSTANTS)[number];
export type Field = (typeof FIELDS)[number];

/** The random generator comes first: four vectors. */
export const GENERATOR_BYTES = 64;

export function constantAt(name: Constant): number {
  return GENERATOR_BYTES + 16 * CONSTANTS.indexOf(name);
}

const FIELDS_AT: number = GENERATOR_BYTES + 16 * CONSTANTS.length;

export function fieldAt(name: Field): number {
  return FIELDS_AT + 8 * MAX_PARAMETERS * FIELDS.indexOf(name);
}

/** All of the above belongs to one run. What follows belongs to the evidence. */
export const RUN_BYTES: number = FIELDS_AT + 8 * MAX_PARAMETERS * FIELDS.length;

/** Four vectors: each pair of bits, spread into a pair of lane masks. */
export const MASKS_AT: number = RUN_BYTES;

/** For each combination of parameters, 16 bits: those that play a part, or none if it is illegal. */
export const ACTIVE_AT: number = MASKS_AT + 64;

/** The alias table, 16 bytes a column: a 32-bit threshold and the addresses of two grammar sets. */
export const COLUMNS_AT: number = ACTIVE_AT + 2 * 2 ** MAX_PARAMETERS;
