import type { Typology } from "../systems/enumerate.js";

/** How a language stands to a theory, from the strongest evidence for a system to none. */
export type LanguageStatus =
  | "attested"
  | "main-stress-only"
  | "partial"
  | "variable"
  | "compatible"
  | "beyond"
  | "more-weights"
  | "lexical"
  | "incomparable"
  | "not-understood"
  | "no-data";

/** What each status means, strongest first. Only `attested` is a strict match. */
export const LANGUAGE_STATUSES: Readonly<Record<LanguageStatus, string>> = {
  attested: "every word has exactly the system's contour",
  "main-stress-only": "main stress matches on every word, and secondary stress is not described",
  partial: "the words that are described match, but some are not described",
  variable: "some words have several contours, and the system's is always among them",
  compatible: "the description is of a class of patterns, and the system is in that class",
  beyond: "no system of the theory fits",
  "more-weights": "the language has three or more syllable weights",
  lexical: "stress cannot be predicted from a word's shape",
  incomparable: "one side marks only main stress, and the other does not single it out",
  "not-understood": "the description uses a mark that Ictus does not know",
  "no-data": "the language's stress is not described",
};

/** What comparing a description of stress with a typology shows. */
export interface Finding {
  readonly status: LanguageStatus;
  /** The ids of the systems that fit, in the sense that `status` gives. */
  readonly systems: readonly string[];
  /** Where none fits, the system that gets the fewest words wrong. */
  readonly nearest?: string | undefined;
  /** How many words that system gets wrong. */
  readonly misses?: number | undefined;
  /** The first of those words. */
  readonly word?: string | undefined;
  /** The language's contours for that word. */
  readonly observed?: readonly string[] | undefined;
  /** The nearest system's contour for that word; absent if it has no parse. */
  readonly predicted?: string | undefined;
  /** Why the match is less than strict. */
  readonly note?: string | undefined;
}

/** Who a language is. `family` and `code` are empty where the source gives none. */
export interface LanguageName {
  readonly language: string;
  readonly family: string;
  /** ISO 639-3, in the Stress Pattern Database and WALS. */
  readonly code: string;
}

/** A language and how it stands to a typology. */
export interface LanguageRow extends LanguageName, Finding {}

/** A description of a stress pattern, in any form, as the means to compare it with a typology. */
export type StressDescription = (typology: Typology) => Finding;

/** A language as a typological source describes it. */
export interface DescribedLanguage extends LanguageName {
  readonly description: StressDescription;
}

/** A description whose status is the same under every theory. */
export function settled(status: LanguageStatus, note?: string): StressDescription {
  return () => ({ status, systems: [], note });
}

/** Gives each language its status and systems, in the order of `languages`. */
export function attest(typology: Typology, languages: readonly DescribedLanguage[]): LanguageRow[] {
  // Many languages share one pattern.
  const findings = new Map<StressDescription, Finding>();
  return languages.map(({ description, ...name }) => {
    const finding = findings.get(description) ?? description(typology);
    findings.set(description, finding);
    return { ...name, ...finding };
  });
}

/** The languages that strictly attest each system, by its id. Unattested systems are absent. */
export function attestingLanguages(rows: readonly LanguageRow[]): Map<string, string[]> {
  const languages = new Map<string, string[]>();
  for (const { language, systems } of rows.filter(({ status }) => status === "attested")) {
    for (const id of systems) {
      if (languages.get(id)?.push(language) === undefined) languages.set(id, [language]);
    }
  }
  return languages;
}
