// Just enough to write the WebAssembly text format as nested calls.

/** An expression or statement. A number is a 32-bit constant. */
export type Wat = string | number;

type Instruction = (...operands: readonly Wat[]) => Wat;

/** Any instruction, with its operands. */
export function op(name: string, ...operands: readonly Wat[]): Wat {
  const texts = operands.map((x) => (typeof x === "number" ? `(i32.const ${x})` : x));
  return `(${name} ${texts.join(" ")})`;
}

function instruction(name: string): Instruction {
  return (...operands) => operands.reduce((a, b) => op(name, a, b));
}

// Arithmetic on 32-bit integers.
export const add: Instruction = instruction("i32.add");
export const and: Instruction = instruction("i32.and");
export const or: Instruction = instruction("i32.or");
export const xor: Instruction = instruction("i32.xor");
export const shiftLeft: Instruction = instruction("i32.shl");
export const shiftRight: Instruction = instruction("i32.shr_u");

/** `count` bits of a number, from bit `first` up, moved so that they start at bit `to`. */
export function bitField(bits: Wat, first: number, count: number, to: number): Wat {
  const moved = to > first ? shiftLeft(bits, to - first) : shiftRight(bits, first - to);
  return and(moved, (2 ** count - 1) << to);
}

export function get(local: string): Wat {
  return `(local.get $${local})`;
}

export function set(local: string, value: Wat): Wat {
  return op(`local.set $${local}`, value);
}

export function load(type: "i32" | "v128", address: Wat, offset: number): Wat {
  return op(`${type}.load offset=${offset}`, address);
}

export function store(type: "i32" | "v128", address: Wat, offset: number, value: Wat): Wat {
  return op(`${type}.store offset=${offset}`, address, value);
}

export function when(condition: Wat, ...steps: readonly Wat[]): Wat {
  return op("if", condition, op("then", ...steps));
}

/** Picks four 32-bit lanes out of the eight that two vectors have. */
export function shuffle(lanes: readonly number[], a: Wat, b: Wat): Wat {
  const bytes = lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte));
  return op(`i8x16.shuffle ${bytes.join(" ")}`, a, b);
}

/** The indexes of the vectors that `count` numbers fill, at `width` numbers a vector. */
export function vectors(count: number, width: number): number[] {
  return Array.from({ length: Math.ceil(count / width) }, (_, i) => i);
}
