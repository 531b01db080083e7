import { InputError, unknownName } from "../errors.js";
import { grammarSpace } from "./space.js";
import type { Grammar, Parameter, Theory } from "./theory.js";

/** The name of one value of a parameter: `Em-None`, or `Trochee=off` where values have no names. */
export function valueName(parameter: Parameter, on: boolean): string {
  const value = on ? "on" : "off";
  return parameter.values?.[value] ?? `${parameter.name}=${value}`;
}

/** Writes a grammar as a comma list: its values if they have names, or else what is on. */
export function formatGrammar(theory: Theory, grammar: Grammar): string {
  const space = grammarSpace(theory);
  const active = space.active[space.encode(grammar)];
  const labels = theory.parameters.flatMap((parameter, i) => {
    if (!((active >> i) & 1)) return [];
    const on = grammar[parameter.name];
    if (!parameter.values) return on ? [parameter.name] : [];
    // QS-VC-H already says QS.
    return on && space.parents.includes(i) ? [] : [valueName(parameter, on)];
  });
  return labels.join(",") || "none";
}

/** Reads a grammar's name or comma list, in any order and letter case. */
export function parseGrammar(theory: Theory, text: string): Grammar {
  const space = grammarSpace(theory);
  const named = Object.entries(theory.named ?? {});
  const list = named.find(([name]) => sameName(name, text.trim()))?.[1] ?? text;
  const items = list.split(/[\s,]+/).filter((item) => item !== "");
  const labels = theory.parameters.flatMap(({ name, values }, i) =>
    values
      ? [
          { label: values.on, i, on: true },
          { label: values.off, i, on: false },
        ]
      : [{ label: name, i, on: true }],
  );
  const hasValues = theory.parameters[0].values !== undefined;
  const others = [...named.map(([name]) => name), ...(hasValues ? [] : ["none"])];
  if (items.length === 0) {
    const choices = [...labels.map(({ label }) => label), ...others].join(", ");
    throw new InputError(`The grammar is empty. Give a comma list from: ${choices}.`);
  }

  const chosen = new Map<number, { on: boolean; by: string }>();
  const choose = (i: number, on: boolean, by: string): void => {
    const before = chosen.get(i);
    if (before && before.on !== on) {
      throw new InputError(`A grammar cannot have both ${before.by} and ${by}.`);
    }
    chosen.set(i, { on, by });
    if (space.parents[i] >= 0) choose(space.parents[i], true, by);
  };
  for (const item of !hasValues && sameName(items.join(), "none") ? [] : items) {
    const found = labels.find(({ label }) => sameName(label, item));
    if (found) choose(found.i, found.on, found.label);
    else if (others.some((name) => sameName(name, item))) {
      throw new InputError(`"${item}" is a whole grammar, and cannot be part of a list.`);
    } else {
      const known = [...labels.map(({ label }) => label), ...others];
      throw unknownName(`${theory.name} parameter`, item, known);
    }
  }

  const code = [...chosen].reduce((bits, [i, { on }]) => (on ? bits | (1 << i) : bits), 0);
  const missing = theory.parameters.flatMap(({ values }, i) =>
    values && (space.active[code] >> i) & 1 && !chosen.has(i)
      ? [`${values.on} or ${values.off}`]
      : [],
  );
  if (missing.length > 0) {
    throw new InputError(`The grammar "${text}" is incomplete. Add: ${missing.join("; ")}.`);
  }
  const grammar = space.decode(code);
  const fault = theory.illegal?.(grammar);
  if (fault) throw new InputError(`The grammar "${text}" is illegal: ${fault}.`);
  return grammar;
}

/** Finds a parameter by its own name or that of either value, and gives its index. */
export function findParameter(theory: Theory, text: string): number {
  const names = theory.parameters.map(({ name, values }) => [
    ...new Set(values ? [name, values.on, values.off] : [name]),
  ]);
  const index = names.findIndex((each) => each.some((name) => sameName(name, text.trim())));
  if (index < 0) throw unknownName(`${theory.name} parameter`, text, names.flat());
  return index;
}

function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
