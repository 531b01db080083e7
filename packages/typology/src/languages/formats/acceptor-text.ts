import { InputError } from "@ictus/core";
import type { Acceptor, Transition } from "../descriptions/acceptor.js";

/** The most transitions that an acceptor may have. */
export const MAX_TRANSITIONS = 10_000;

// Heinz writes W0_2 and StressTyp2 w0.s2. In both, 2 is main stress and 1 secondary.
const TRANSITION = /^([^\s,]+)\s*,\s*([^\s,]+)\s*,\s*w(\d)(?:_|\.s)([012])$/i;
const OUR_DIGITS = "021";

/** Whether a text has a line like an acceptor's transition. */
export function looksLikeAcceptor(text: string): boolean {
  return text.includes("!") && /,[ \t]*w\d+(_|\.s)\d/i.test(text);
}

/** Reads start states, `!`, lines of `from,to,symbol`, `!` and final states. */
export function readAcceptor(text: string, file: string): Acceptor {
  const sections: { line: number; text: string }[][] = [[]];
  text.split(/\r\n?|\n/).forEach((whole, i) => {
    whole.split("!", 4).forEach((part, p) => {
      if (p > 0) sections.push([]);
      if (sections.length > 3) throw InputError.at(file, i + 1, `a third "!". ${LAYOUT}`);
      if (part.trim() !== "") sections.at(-1)?.push({ line: i + 1, text: part.trim() });
    });
  });
  if (sections.length < 3 || sections.some((section) => section.length === 0)) {
    throw InputError.at(file, undefined, `the acceptor is incomplete. ${LAYOUT}`);
  }
  const [starts, steps, finals] = sections;
  if (steps.length > MAX_TRANSITIONS) {
    const cause = `the acceptor has ${steps.length} transitions, and the limit is ${MAX_TRANSITIONS}.`;
    throw InputError.at(file, undefined, cause);
  }

  const numbers = new Map<string, number>();
  const number = (name: string): number => {
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return numbers.get(name) as number;
  };
  const transitions = steps.map(({ line, text: step }): Transition => {
    const [, from, to, weight, stress] = TRANSITION.exec(step) ?? [];
    if (!from) {
      throw InputError.at(file, line, `"${step.slice(0, 40)}" is not like 0,1,W0_2 or 0,1,w0.s2.`);
    }
    return { from: number(from), to: number(to), weight: +weight, stress: OUR_DIGITS[+stress] };
  });
  const states = (section: typeof starts): number[] =>
    section.flatMap(({ line, text: list }) =>
      (list.match(/[^\s,]+/g) ?? []).map((name) => {
        if (numbers.has(name)) return number(name);
        const cause = `no transition has the state "${name.slice(0, 40)}". ${LAYOUT}`;
        throw InputError.at(file, line, cause);
      }),
    );
  return {
    starts: [...new Set(states(starts))],
    transitions,
    finals: [...new Set(states(finals))],
  };
}

const LAYOUT = 'An acceptor is its start states, "!", its transitions, "!" and its final states.';
