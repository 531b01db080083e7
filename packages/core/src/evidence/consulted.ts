import type { GrammarCode, GrammarSpace } from "../theory/space.js";
import type { Grammar } from "../theory/theory.js";

/**
 * Calls `work` for every legal grammar, except where an earlier call must give the same answer: the
 * two grammars agree on every parameter that it consulted. Most theories have many parameters that
 * go unread in most grammars, as HeavyVC does when QS is off.
 */
export function mapGrammars<T>(
  space: GrammarSpace,
  work: (grammar: Grammar) => T,
): Map<GrammarCode, T> {
  const current = { code: 0, consulted: 0 };
  const getters = Object.fromEntries(
    space.theory.parameters.map(({ name }, i): [string, PropertyDescriptor] => {
      const get = (): boolean => {
        current.consulted |= 1 << i;
        return ((current.code >> i) & 1) === 1;
      };
      return [name, { enumerable: true, get }];
    }),
  );

  const results = new Map<GrammarCode, T>();
  for (const code of space.codes) {
    if (results.has(code)) continue;
    Object.assign(current, { code, consulted: 0 });
    // A new object each time, in case the theory keeps something for each grammar.
    const result = work(Object.defineProperties({}, getters));
    const unread = (space.legal.length - 1) & ~current.consulted;
    // Every subset of the unread parameters, ending with none.
    for (let on = unread; ; on = (on - 1) & unread) {
      results.set((code & ~unread) | on, result);
      if (on === 0) break;
    }
  }
  return results;
}
