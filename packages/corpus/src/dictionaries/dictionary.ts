import { createRequire } from "node:module";
import { basename } from "node:path";
import { InputError, type StressDetail } from "@ictus/core";
import { inferDetail } from "../datasets/detail.js";
import { readSource } from "../files.js";
import { readArpabet } from "../phonology/arpabet.js";
import { type Notation, type Phone, stressMarks } from "../phonology/phones.js";
import { ENGLISH_PROFILE, type Profile, readProfile } from "../phonology/profile.js";
import { type Columns, decodeList, parseEntries } from "./entries.js";
import { describeUnusable, readWordList } from "./word-list.js";

/** Words and their pronunciations, one each. */
export interface Dictionary {
  readonly name: string;
  readonly sha256: string;
  readonly notation: Notation;
  readonly detail: StressDetail;
  /** The profile for its words, with the user's changes. */
  readonly profile: Profile;
  /** `default`, or the name and hash of the user's profile. */
  readonly profileName: string;
  readonly notes: readonly string[];
  /** The phones of a word in the spelling that `lookupKey` gives. */
  get(word: string): readonly Phone[] | undefined;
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
  options: Columns & { readonly profile?: string; readonly strict?: boolean } = {},
): Promise<Dictionary> {
  const { bytes, sha256 } = await readSource(path);
  const list = parseEntries(decodeList(bytes, path), path, { ...options, countColumn: "none" });
  const { changes, profileName } = await readProfile(options.profile, list.notation);
  const { entries, unusable, profile } = readWordList(list, path, changes, options.stressFrom);
  if (options.strict && unusable.length > 0) {
    const [{ entry, cause }] = unusable;
    throw InputError.at(path, entry.line, `"${entry.spelling}" cannot be used: ${cause}.`);
  }
  const notes = describeUnusable(unusable, path);
  if (entries.length === 0) {
    throw new InputError(`${notes[0]}. Expected lines like "CAT  K AE1 T", or a word and its IPA.`);
  }
  const words = new Map<string, readonly Phone[]>();
  for (const { spelling, phones } of entries) {
    const key = lookupKey(spelling);
    if (!words.has(key)) words.set(key, phones);
  }
  const { notation } = list;
  const detail =
    notation === "arpabet" ? "full" : inferDetail([...words.values()].map(stressMarks));
  const get = (word: string): readonly Phone[] | undefined => words.get(word);
  return { name: basename(path), sha256, notation, detail, profile, profileName, notes, get };
}
