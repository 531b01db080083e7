// Just enough to write WebAssembly text as nested calls.

/** An expression or statement in the WebAssembly text format. */
export type Wat = string;

type Instruction = (...operands: readonly Wat[]) => Wat;

/** Any instruction, with its operands. */
export function op(name: string, ...operands: readonly (Wat | number)[]): Wat {
  return `(${name} ${operands.map((x) => (typeof x === "number" ? `(i32.const ${x})` : x)).join(" ")})`;
}

function instruction(name: string): Instruction {
  return (...operands) => op(name, ...operands);
}

export function get(local: string): Wat {
  return `(local.get $${local})`;
}

export function set(local: string, value: Wat): Wat {
  return `(local.set $${local} ${value})`;
}

/** Picks four 32-bit lanes out of the eight that two vectors have. */
export function shuffle(lanes: readonly number[], a: Wat, b: Wat): Wat {
  const bytes = lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte));
  return op(`i8x16.shuffle ${bytes.join(" ")}`, a, b);
}

// Arithmetic on pairs of doubles. A comparison gives a mask: all ones where it holds.
export function both(value: number): Wat {
  return `(v128.const f64x2 ${value} ${value})`;
}
export const add: Instruction = instruction("f64x2.add");
export const sub: Instruction = instruction("f64x2.sub");
export const mul: Instruction = instruction("f64x2.mul");
export const div: Instruction = instruction("f64x2.div");
export const abs: Instruction = instruction("f64x2.abs");
export const less: Instruction = instruction("f64x2.lt");
export const and: Instruction = instruction("v128.and");
export const or: Instruction = instruction("v128.or");
export const xor: Instruction = instruction("v128.xor");
export const andNot: Instruction = instruction("v128.andnot");

/** `yes` in the lanes where the mask holds, and `no` in the others. */
export function choose(mask: Wat, yes: Wat, no: Wat): Wat {
  return op("v128.bitselect", yes, no, mask);
}

/** A vector whose sign bits are those of a mask: `xor` with it negates where the mask holds. */
export function signs(mask: Wat): Wat {
  return op("i64x2.shl", mask, 63);
}
