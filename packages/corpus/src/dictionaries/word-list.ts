import { type Contour, InputError, MAX_SYLLABLES, readNumber } from "@ictus/core";
import { atLine, readContour } from "@ictus/core/tables";
import { readArpabet } from "../phonology/arpabet.js";
import { type IpaConventions, NON_SYLLABIC, normaliseIpa, readIpa } from "../phonology/ipa.js";
import { consonantsOf, type Phone, type Stress, stressMarks } from "../phonology/phones.js";
import { ENGLISH_PROFILE, type Profile } from "../phonology/profile.js";
import type { Columns, Entry, EntryList } from "./entries.js";

/** An entry whose pronunciation has been read. */
export interface PronouncedEntry extends Entry {
  readonly phones: readonly Phone[];
}

/** An entry that cannot be used, and why. */
export interface Unusable {
  readonly entry: Entry;
  readonly cause: string;
}

/** A list's pronunciations, and the profile that they are to be syllabified with. */
export interface WordList {
  readonly entries: readonly PronouncedEntry[];
  readonly unusable: readonly Unusable[];
  readonly profile: Profile;
}

// As English and German lists write them.
const UNMARKED_DIPHTHONGS = "aɪ aʊ ɑɪ ɑʊ æɪ æʊ eɪ ɛɪ oʊ əʊ ɔɪ oɪ ɔʏ ɪə eə ɛə ʊə".split(" ");

/** Reads each entry's phones. A fault in CMUdict's strict format is an error; IPA is set aside. */
export function readWordList(
  list: EntryList,
  file: string,
  changes: Partial<Profile>,
  stressFrom?: Columns["stressFrom"],
): WordList {
  const entries: PronouncedEntry[] = [];
  const unusable: Unusable[] = [];
  if (list.notation === "arpabet") {
    for (const entry of list.entries) {
      const phones = arpabetOf(entry, file);
      const cause = syllableFault(phones);
      if (cause) unusable.push({ entry, cause });
      else entries.push(pronounced(entry, phones));
    }
    return { entries, unusable, profile: { ...ENGLISH_PROFILE, ...changes } };
  }
  const conventions = conventionsOf(list.entries, changes);
  for (const entry of list.entries) {
    try {
      entries.push(pronounced(entry, ipaOf(entry, conventions, stressFrom)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unusable.push({ entry, cause: error.message.replace(/\.$/, "") });
    }
  }
  const onsets = new Set(entries.map(({ phones }) => firstCluster(phones)));
  const profile: Profile = {
    long: [],
    onsets: [...onsets],
    // Of all single consonants, only this one commonly ends syllables and never begins a word.
    codaOnly: onsets.has("ŋ") ? [] : ["ŋ"],
    rhotic: ["ɚ", "ɝ"],
    diphthongs: [...conventions.diphthongs],
    ...changes,
  };
  return { entries, unusable, profile };
}

function syllableFault(phones: readonly Phone[]): string | undefined {
  const { length } = stressMarks(phones);
  if (length === 0) return "no vowel";
  return length > MAX_SYLLABLES ? `over ${MAX_SYLLABLES} syllables` : undefined;
}

function pronounced({ line, spelling, sounds, count }: Entry, phones: Phone[]): PronouncedEntry {
  return { line, spelling, sounds, count, phones };
}

function arpabetOf(entry: Entry, file: string): Phone[] {
  return atLine(file, entry.line, () => {
    if (entry.sounds === "") throw new InputError(`"${entry.spelling}" has no pronunciation.`);
    return readArpabet(entry.sounds);
  });
}

/** One note for each cause, with the first few entries that it left out. */
export function describeUnusable(unusable: readonly Unusable[], file: string): string[] {
  const byCause = new Map<string, Entry[]>();
  for (const { entry, cause } of unusable) {
    if (!byCause.has(cause)) byCause.set(cause, []);
    byCause.get(cause)?.push(entry);
  }
  const causes = [...byCause].sort(([, a], [, b]) => b.length - a.length);
  const notes = causes.slice(0, 10).map(([cause, entries]) => {
    const some = entries.slice(0, 3).map((e) => `${e.spelling.slice(0, 40)} on line ${e.line}`);
    const more = entries.length > some.length ? ", …" : "";
    return `${file}: left out ${entryCount(entries.length)} (${cause}): ${some.join(", ")}${more}`;
  });
  const rest = causes.slice(10).reduce((sum, [, entries]) => sum + entries.length, 0);
  return rest > 0 ? [...notes, `${file}: left out ${entryCount(rest)} for other causes.`] : notes;
}

function entryCount(count: number): string {
  return `${count} ${count === 1 ? "entry" : "entries"}`;
}

function conventionsOf(entries: readonly Entry[], changes: Partial<Profile>): IpaConventions {
  const dotted = entries.filter(({ sounds }) => sounds.includes(".")).length;
  const marksGlides = entries.some(({ sounds }) => NON_SYLLABIC.test(normaliseIpa(sounds)));
  return {
    marksSyllables: 2 * dotted > entries.length,
    diphthongs: new Set(changes.diphthongs ?? (marksGlides ? [] : UNMARKED_DIPHTHONGS)),
  };
}

function ipaOf(entry: Entry, conventions: IpaConventions, edge: Columns["stressFrom"]): Phone[] {
  if (entry.sounds === "") throw new InputError("no pronunciation");
  if (entry.spelling !== entry.sounds && /\s/.test(entry.spelling) && /[\s‿]/.test(entry.sounds)) {
    throw new InputError("several words");
  }
  const phones = readIpa(entry.sounds, conventions);
  const fault = syllableFault(phones);
  if (fault) throw new InputError(fault);
  const marked = stressMarks(phones);
  const contour = entry.stress ? givenContour(entry.stress, marked.length, edge) : marked;
  if (contour.length > 1 && !contour.includes("1")) throw new InputError("no main stress mark");
  let syllable = 0;
  return phones.map((phone) =>
    phone.kind === "vowel" ? { ...phone, stress: Number(contour[syllable++]) as Stress } : phone,
  );
}

function givenContour(cell: string, syllables: number, edge: Columns["stressFrom"]): Contour {
  if (edge) {
    const place = readNumber("the stress", cell, { min: 1, max: syllables, integer: true });
    const before = edge === "left" ? place - 1 : syllables - place;
    return `${"0".repeat(before)}1`.padEnd(syllables, "0");
  }
  return readContour(cell, syllables);
}

function firstCluster(phones: readonly Phone[]): string {
  const vowel = phones.findIndex((phone) => phone.kind === "vowel");
  return consonantsOf(phones.slice(0, vowel)).join("+");
}
