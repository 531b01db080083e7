import { InputError, parseGrammar, unknownName } from "@ictus/core";
import type { System, Typology } from "./enumerate.js";

/** A function from a grammar, written out, to its system. */
export function systemLookup({
  theory,
  predictions,
  systems,
}: Typology): (grammar: string) => System {
  const { space, table } = predictions;
  const byRow = new Map(systems.map((system) => [table.rowOf[system.codes[0]], system]));
  return (grammar) => byRow.get(table.rowOf[space.encode(parseGrammar(theory, grammar))]) as System;
}

/**
 * The systems that a user means by an id, the start of one, a grammar, or the name of a language.
 * A language has two where it is not known whether its closed syllables are heavy.
 */
export function findSystems(
  typology: Typology,
  text: string,
  languages: ReadonlyMap<string, readonly string[]> = new Map(),
): System[] {
  const wanted = text.trim().toLowerCase();
  const { systems } = typology;
  if (/^s[0-9a-f]{3,}$/.test(wanted)) {
    const found = systems.filter(({ id }) => id.startsWith(wanted));
    if (found.length === 1) return found;
    throw new InputError(
      found.length > 1
        ? `${found.length} systems have ids that start with ${text}. Give more of the id.`
        : `No system has the id ${text}. Ids depend on the theory and the word lengths.`,
    );
  }
  const spoken = systems.filter(({ id }) =>
    languages.get(id)?.some((name) => name.toLowerCase() === wanted),
  );
  if (spoken.length > 0) return spoken;
  try {
    return [systemLookup(typology)(text)];
  } catch (error) {
    if (!(error instanceof InputError) || text.includes(",")) throw error;
    const { parameters, named = {} } = typology.theory;
    const names = [...parameters.map(({ name }) => name), ...Object.keys(named)];
    const known = [...names, ...[...languages.values()].flat()];
    throw known.includes(text)
      ? error
      : unknownName("system, grammar or attested language", text, known);
  }
}
