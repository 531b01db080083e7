import { InputError } from "../errors.js";
import type { Grammar, Theory } from "./theory.js";

/** The most parameters that a theory may have. */
export const MAX_PARAMETERS = 16;

/** A grammar as a number: bit `i` is set if parameter `i` is on. */
export type GrammarCode = number;

/** The grammars of a theory, as numbers. */
export interface GrammarSpace {
  readonly theory: Theory;
  /** How many parameters there are. */
  readonly size: number;
  /** Each legal grammar once, with idle sub-parameters off, in ascending order. */
  readonly codes: readonly GrammarCode[];
  /** Each parameter's parent, or -1. */
  readonly parents: readonly number[];
  /** For any combination of bits, the parameters that play a part in it. */
  readonly active: Uint16Array;
  /** For any combination of bits, 1 if it is legal. */
  readonly legal: Uint8Array;
  readonly hasIllegal: boolean;
  readonly hasParents: boolean;
  encode(grammar: Grammar): GrammarCode;
  decode(code: GrammarCode): Grammar;
}

const spaces = new WeakMap<Theory, GrammarSpace>();

/** Checks a theory, and numbers its grammars. */
export function grammarSpace(theory: Theory): GrammarSpace {
  const space = spaces.get(theory) ?? buildSpace(theory);
  spaces.set(theory, space);
  return space;
}

function buildSpace(theory: Theory): GrammarSpace {
  checkTheory(theory);
  const names = theory.parameters.map(({ name }) => name);
  const parents = theory.parameters.map(({ parent }) => (parent ? names.indexOf(parent) : -1));
  const active = new Uint16Array(2 ** names.length);
  const legal = new Uint8Array(active.length);
  const codes: GrammarCode[] = [];
  const decode = (code: GrammarCode): Grammar =>
    Object.fromEntries(names.map((name, i) => [name, (((code & active[code]) >> i) & 1) === 1]));

  for (let code = 0; code < active.length; code++) {
    parents.forEach((parent, i) => {
      if (parent < 0 || ((code & active[code]) >> parent) & 1) active[code] |= 1 << i;
    });
    const plain = code & active[code];
    if (plain !== code) legal[code] = legal[plain];
    else if (!theory.illegal?.(decode(code))) {
      legal[code] = 1;
      codes.push(code);
    }
  }
  if (codes.length === 0) throw new InputError(`The theory ${theory.name} has no legal grammar.`);

  return {
    theory,
    size: names.length,
    codes,
    parents,
    active,
    legal,
    hasIllegal: legal.includes(0),
    hasParents: parents.some((parent) => parent >= 0),
    encode(grammar: Grammar): GrammarCode {
      const code = names.reduce((bits, name, i) => (grammar[name] ? bits | (1 << i) : bits), 0);
      return code & active[code];
    },
    decode,
  };
}

// Users write theories in plain JavaScript too, where no compiler has looked at them.
function checkTheory(theory: Theory): void {
  if (typeof theory?.name !== "string" || typeof theory.parse !== "function") {
    throw new InputError("A theory needs a name, parameters, a detail and a parse function.");
  }
  const refuse = (cause: string): never => {
    throw new InputError(`The theory ${theory.name} ${cause}.`);
  };
  const { parameters, detail } = theory;
  if (!["full", "binary", "main"].includes(detail)) refuse("needs a detail: full, binary or main");
  if (!Array.isArray(parameters) || parameters.length === 0) refuse("has no parameters");
  if (parameters.length > MAX_PARAMETERS) {
    refuse(`has ${parameters.length} parameters, and the limit is ${MAX_PARAMETERS}`);
  }
  const labels = new Set<string>();
  parameters.forEach(({ name, values, parent }, i) => {
    if (!values !== !parameters[0].values) refuse("names the values of only some parameters");
    const earlier = parameters.slice(0, i).map((parameter) => parameter.name);
    if (earlier.includes(name)) refuse(`uses the name ${name} twice`);
    if (parent !== undefined && !earlier.includes(parent)) {
      refuse(`must list ${parent} before ${name}, which depends on it`);
    }
    for (const label of values ? [values.on, values.off] : [name]) {
      if (typeof label !== "string" || !/^[^\s,/=]+$/.test(label) || /^none$/i.test(label)) {
        refuse(`has the name "${label}"; use one word other than "none", with no , / or =`);
      }
      if (labels.has(label.toLowerCase())) refuse(`uses the name ${label} twice`);
      labels.add(label.toLowerCase());
    }
  });
}

/** Sorts grammars by how few parameters they have on. */
export function simplestFirst(a: GrammarCode, b: GrammarCode): number {
  return countOn(a) - countOn(b) || a - b;
}

function countOn(code: GrammarCode): number {
  return code === 0 ? 0 : 1 + countOn(code & (code - 1));
}
