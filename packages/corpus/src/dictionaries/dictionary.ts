import { createRequire } from "node:module";
import { basename } from "node:path";
import { InputError, type StressDetail } from "@ictus/core";
import {
  inferDetail,
  type Notation,
  type Phone,
  type Phonotactics,
  stressMarks,
} from "@ictus/core/internal/ipa";
import { readSource, readText } from "../files.js";
import { readArpabet } from "../phonology/arpabet.js";
import { ENGLISH_PROFILE, readProfile } from "../phonology/profile.js";
import { type EntryList, parseEntries } from "./entries.js";
import type { Columns } from "./options.js";
import { describePairs, describeUnusable, readWordList, type WordList } from "./word-list.js";

/** Words and their pronunciations, one each. */
export interface Dictionary {
  readonly name: string;
  readonly sha256: string;
  readonly notation: Notation;
  readonly detail: StressDetail;
  /** The profile for its words, with the user's changes. */
  readonly profile: Phonotactics;
  /** `default`, or the name and hash of the user's profile. */
  readonly profileName: string;
  readonly notes: readonly string[];
  /** The phones of a word in the spelling that `lookupKey` gives. */
  get(word: string): readonly Phone[] | undefined;
  /** Reads further entries as it reads its own, since a few are too few to show any habits. */
  readAlike(list: EntryList, file: string): Pick<WordList, "read" | "unusable">;
}

/** A word as dictionaries are searched for it: composed, in lower case, with a plain apostrophe. */
export function lookupKey(word: string): string {
  return word.normalize("NFC").toLowerCase().replaceAll("’", "'");
}

/** CMUdict 0.7a, from the `cmudict` package. */
export async function readCmudict(profile?: string): Promise<Dictionary> {
  const path = createRequire(import.meta.url).resolve("cmudict/lib/cmu/cmudict.0.7a");
  const { bytes, sha256 } = await readSource(path);
  // This file is known to be well formed, so only the entries that are asked for are read.
  const text = bytes.toString("latin1").toLowerCase();
  const starts = new Map<string, number>();
  for (let at = 0; at < text.length; at = text.indexOf("\n", at) + 1 || text.length) {
    if (text[at] === ";") continue;
    const end = text.indexOf(" ", at);
    starts.set(text.slice(at, end), end);
  }
  // It lists the name of the letter before the article, unlike later editions.
  starts.set("a", starts.get("a(1)") ?? 0);
  const { changes, profileName } = await readProfile(profile, "arpabet");
  return {
    name: "CMUdict 0.7a",
    sha256,
    notation: "arpabet",
    detail: "full",
    profile: { ...ENGLISH_PROFILE, ...changes },
    profileName,
    notes: [],
    readAlike: (list, file) => readWordList(list, file, changes, {}),
    get: (word) => {
      const start = starts.get(word);
      return start === undefined
        ? start
        : readArpabet(text.slice(start, text.indexOf("\n", start)));
    },
  };
}

/** A dictionary in CMUdict's format or in IPA. A word's first pronunciation is the one used. */
export async function readDictionary(
  path: string,
  options: Columns & { readonly profile?: string } = {},
): Promise<Dictionary> {
  const { text, sha256 } = await readText(path, options.sheet);
  const list = parseEntries(text, path, { ...options, isDictionary: true });
  const { notation, isSpelled } = list;
  if (!isSpelled) {
    throw InputError.at(path, undefined, "no column has the words. Name it with --word-column.");
  }
  const { changes, profileName } = await readProfile(options.profile, notation);
  const own = readWordList(list, path, changes, options);
  const notes = [...describeUnusable(own.unusable, path), ...describePairs(own, path)];
  if (own.read.length === 0) {
    throw new InputError(`${notes[0]}. Expected lines like "CAT  K AE1 T", or a word and its IPA.`);
  }
  const words = firstVariants(own.read);
  // Of several main stresses, the first counts.
  const contourOf = (phones: readonly Phone[]): string =>
    stressMarks(phones).replace(/(?<=1.*)1/g, "2");
  return {
    name: basename(path),
    sha256,
    notation,
    detail: notation === "arpabet" ? "full" : inferDetail([...words.values()].map(contourOf)),
    profile: own.phonotactics,
    profileName,
    notes,
    get: (word) => words.get(word),
    readAlike: (more, file) => {
      const entries = [...(notation === "ipa" ? list.entries : []), ...more.entries];
      const { read, unusable } = readWordList({ ...more, entries }, file, changes, options);
      const added = new Set(more.entries);
      return {
        read: read.filter(({ entry }) => added.has(entry)),
        unusable: unusable.filter(({ entry }) => added.has(entry)),
      };
    },
  };
}

/** Each word's first pronunciation, by `lookupKey`. */
export function firstVariants(read: WordList["read"]): Map<string, readonly Phone[]> {
  const words = new Map<string, readonly Phone[]>();
  for (const { entry, phones } of read) {
    const key = lookupKey(entry.spelling);
    if (!words.has(key)) words.set(key, phones);
  }
  return words;
}
