import { InputError, parseGrammar, unknownName } from "@ictus/core";
import { LANGUAGE_STATUSES, type LanguageRow } from "../attestation/language.js";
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

/** The systems that a user means, and the language that stood for them, if one did. */
export interface FoundSystems {
  readonly systems: System[];
  readonly language?: LanguageRow;
}

// A language that fits more than this is too thinly described to stand for its systems.
const MOST_FITTING = 8;

/**
 * Finds systems by an id, the start of one, a grammar, or the name of a language. A language has
 * several where, for one thing, it is not known whether its closed syllables are heavy.
 */
export function findSystems(
  typology: Typology,
  text: string,
  languages: readonly LanguageRow[] = [],
): FoundSystems {
  const wanted = text.trim().toLowerCase();
  if (/^s[0-9a-f]{3,}$/.test(wanted)) {
    const systems = typology.systems.filter(({ id }) => id.startsWith(wanted));
    if (systems.length === 1) return { systems };
    throw new InputError(
      systems.length > 1
        ? `${systems.length} systems have ids that start with ${text}. Give more of the id.`
        : `No system has the id ${text}. Ids depend on the theory and the word lengths.`,
    );
  }
  try {
    return { systems: [systemLookup(typology)(text)] };
  } catch (error) {
    const language = findLanguage(languages, wanted);
    if (language) return { systems: systemsOf(typology, language), language };
    if (text.includes(",")) throw error;
    const { parameters, named = {} } = typology.theory;
    const names = [...parameters.map(({ name }) => name), ...Object.keys(named)];
    if (names.includes(text)) throw error;
    const unknown = unknownName("system, grammar or language", text, [
      ...names,
      ...languages.map((row) => row.language),
    ]);
    if (languages.length === 0)
      unknown.message += " No languages are known for this theory and these word lengths.";
    throw unknown;
  }
}

// "Latin" finds "Latin, Classical".
function findLanguage(languages: readonly LanguageRow[], wanted: string): LanguageRow | undefined {
  const exact = languages.find(({ language }) => language.toLowerCase() === wanted);
  const near = languages.filter(({ language }) =>
    language
      .toLowerCase()
      .split(/[\s,()]+/)
      .includes(wanted),
  );
  if (exact || near.length < 2) return exact ?? near[0];
  throw new InputError(
    `Which language? ${near.map(({ language }) => `"${language}"`).join(", ")}.`,
  );
}

function systemsOf(
  typology: Typology,
  { language, status, systems, nearest }: LanguageRow,
): System[] {
  if (systems.length > MOST_FITTING) {
    throw new InputError(`${language} fits ${systems.length} systems. Choose one by its id.`);
  }
  if (systems.length > 0) return typology.systems.filter(({ id }) => systems.includes(id));
  const hint = nearest ? ` The nearest system is ${nearest}.` : "";
  throw new InputError(
    `${language} has the status ${status}: ${LANGUAGE_STATUSES[status]}.${hint}`,
  );
}
