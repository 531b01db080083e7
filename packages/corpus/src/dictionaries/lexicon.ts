import { InputError, type StressDetail } from "@ictus/core";
import type { Provenance } from "../datasets/stored.js";
import { type Derivation, derive } from "../english/derive.js";
import { SUPPLEMENT } from "../english/supplement.js";
import { readArpabet } from "../phonology/arpabet.js";
import type { Phone } from "../phonology/phones.js";
import { type Syllabified, syllabifier } from "../phonology/syllabify.js";
import { type Dictionary, lookupKey, readCmudict, readDictionary } from "./dictionary.js";
import type { Columns } from "./entries.js";

/** Where pronunciations come from. The columns are those of `dictionary`. */
export interface LexiconOptions extends Omit<Columns, "countColumn"> {
  /** The path of a dictionary in CMUdict's format or in IPA. By default, CMUdict 0.7a. */
  readonly dictionary?: string;
  /** The path of entries, written as the dictionary's are, that come before it. */
  readonly overrides?: string;
  /** The path of a profile: which vowels are long and which onsets are legal. */
  readonly profile?: string;
  /** False for plain look-up, without the rules of English and the supplement. IPA has neither. */
  readonly derive?: boolean;
}

/** A word with its syllables, rimes and stress. */
export interface Pronunciation extends Syllabified {
  readonly spelling: string;
  /** `dictionary`, `override` or `supplement`, and any rules: `dictionary+diminutive+clitic`. */
  readonly source: string;
  /** The listed words that it was derived from, if it was. */
  readonly bases: readonly string[];
}

/** Everything that gives words their pronunciations. */
export interface Lexicon {
  readonly detail: StressDetail;
  /** What was left out in reading the dictionary, fit to show to the user. */
  readonly notes: readonly string[];
  readonly provenance: Provenance;
  /** Whether a word is listed as it stands. */
  lists(word: string): boolean;
  /** A word's pronunciation, listed or derived. */
  lookUp(word: string): Pronunciation | undefined;
}

/** Opens CMUdict, or the user's dictionary, with any overrides and profile. */
export async function openLexicon(options: LexiconOptions = {}): Promise<Lexicon> {
  const { wordColumn, ipaColumn, stressColumn, stressFrom } = options;
  const columns = JSON.stringify({ wordColumn, ipaColumn, stressColumn, stressFrom });
  if (columns !== "{}" && options.dictionary === undefined) {
    throw new InputError("The column options say how to read a --dictionary. Name one.");
  }
  const dictionary =
    options.dictionary === undefined
      ? await readCmudict(options.profile)
      : await readDictionary(options.dictionary, options);
  const { notation, profile, detail } = dictionary;
  const overrides = await readOverrides(options.overrides, dictionary);
  const derives = notation === "arpabet" && options.derive !== false;
  const syllabify = syllabifier(profile, notation);

  const entry = (
    word: string,
    source: string,
    phones?: readonly Phone[],
  ): Derivation | undefined =>
    phones?.some(({ kind }) => kind === "vowel")
      ? { phones, sources: [source], bases: [word] }
      : undefined;
  const supplied = (word: string): Derivation | undefined => {
    const sounds = derives ? SUPPLEMENT.get(word) : undefined;
    return sounds === undefined ? sounds : entry(word, "supplement", readArpabet(sounds));
  };
  const listed = (word: string): Derivation | undefined => {
    const override = entry(word, "override", overrides?.get(word));
    if (override) return override;
    const own = entry(word, "dictionary", dictionary.get(word));
    // The supplement also mends entries with no stress at all, such as CMUdict's "mhm".
    const isStressed = own?.phones.some((phone) => phone.kind === "vowel" && phone.stress > 0);
    return isStressed ? own : (supplied(word) ?? own);
  };

  const files = Object.entries({ dictionary, overrides }).flatMap(([role, file]) =>
    file ? [[role, `${file.name}, sha256 ${file.sha256}`] as const] : [],
  );
  return {
    detail,
    notes: dictionary.notes,
    provenance: [
      ...files,
      ...(columns === "{}" ? [] : [["dictionary columns", columns] as const]),
      ["derivation", derives ? "rules of English, and a model-labelled supplement" : "none"],
      ["profile", dictionary.profileName],
    ],
    lists: (word) => listed(lookupKey(word)) !== undefined,
    lookUp: (word) => {
      const spelling = lookupKey(word);
      const own = listed(spelling);
      const found = own ?? (derives ? derive(spelling, listed) : undefined);
      const syllabified = found && syllabify(found.phones);
      if (!found || !syllabified) return undefined;
      const bases = own ? [] : found.bases;
      return { ...syllabified, spelling, source: found.sources.join("+"), bases };
    },
  };
}

// The user wrote each override on purpose, so none may be passed over.
async function readOverrides(
  path: string | undefined,
  { notation }: Dictionary,
): Promise<Dictionary | undefined> {
  if (path === undefined) return undefined;
  const overrides = await readDictionary(path, { strict: true });
  if (overrides.notation === notation) return overrides;
  const like = notation === "ipa" ? "in IPA" : "in CMUdict's phones (HORSIE  HH AO1 R S IY0)";
  throw InputError.at(path, undefined, `write the overrides ${like}, as the dictionary is.`);
}
