import { isUtf8 } from "node:buffer";
import { InputError } from "@ictus/core";
import { atLine, countLineEnds, decodeText, findHeader, readTable } from "@ictus/core/tables";
import Papa from "papaparse";
import { readCount } from "../datasets/cells.js";
import { findCountColumn } from "../datasets/count-column.js";
import { ARPABET_VOWEL } from "../phonology/arpabet.js";
import type { Notation } from "../phonology/phones.js";

/** Which columns of a word list to read, where its header does not have the usual names. */
export interface Columns {
  /** The spelling. By default `word`, or else the first column. */
  readonly wordColumn?: string;
  /** The pronunciation. By default `ipa`, `pronunciation`, `transcription` or `phones`. */
  readonly ipaColumn?: string;
  /** The frequency. By default `count`, `frequency` or the like; `none` counts each word once. */
  readonly countColumn?: string;
  /** The stress, where the pronunciation does not mark it: a contour such as `010`. */
  readonly stressColumn?: string;
  /** Makes `stressColumn` the number of the stressed syllable, counted from this edge. */
  readonly stressFrom?: "left" | "right";
}

/** One line of a dictionary or word list. */
export interface Entry {
  readonly line: number;
  readonly spelling: string;
  readonly sounds: string;
  readonly count?: number;
  readonly stress?: string;
}

/** A dictionary or word list, split into entries. */
export interface EntryList {
  readonly notation: Notation;
  readonly entries: readonly Entry[];
  /** What was assumed about the counts. */
  readonly notes: readonly string[];
}

const WORD = ["word", "spelling", "orthography"];
const SOUNDS = ["ipa", "pronunciation", "transcription", "phones"];
const HEAD = 100_000;
const LOOKS_IPA = /^[/[]|ˈ/;
const CMU_ENTRY = /^[^\s,;]{1,99}[ \t]{1,9}([A-Z]{1,2} ){0,5}[A-Z]{2}[012]\b/m;
const CMU_COMMENT = /^"?(;;;|,,,|#(?![a-z]))/i;

/** A dictionary's or word list's text. CMUdict itself exists in both UTF-8 and Latin-1. */
export function decodeList(bytes: Buffer, file: string): string {
  const latin1 = !isUtf8(bytes) && CMU_ENTRY.test(bytes.toString("latin1", 0, HEAD));
  return latin1 ? bytes.toString("latin1") : decodeText(bytes, file);
}

/** Splits a CMUdict-format file, or a table of words and pronunciations, into entries. */
export function parseEntries(text: string, file: string, columns: Columns = {}): EntryList {
  const plain = text.replace(/\r\n?/g, "\n");
  const head = plain.slice(0, HEAD);
  const notation = isArpabet(head) ? "arpabet" : "ipa";
  const sounds = columns.ipaColumn ?? SOUNDS.find((name) => hasColumn(head, name));
  const named =
    columns.wordColumn ??
    columns.stressColumn ??
    (columns.countColumn === "none" ? undefined : columns.countColumn);
  if (columns.stressFrom && !columns.stressColumn) {
    throw new InputError("--stress-from needs --stress-column.");
  }
  if (sounds === undefined && named !== undefined) {
    throw InputError.at(file, undefined, "name the column of pronunciations with --ipa-column.");
  }
  const { entries, notes } =
    sounds !== undefined
      ? headedEntries(plain, file, sounds, columns)
      : {
          entries: notation === "arpabet" ? cmuEntries(plain) : bareEntries(plain, file),
          notes: [],
        };
  if (entries.length === 0) throw InputError.at(file, undefined, "the file has no words.");
  if (columns.stressColumn && !columns.stressFrom && entries.every(isOneDigit)) {
    const cause = `the numbers under ${columns.stressColumn} count syllables from which edge? Add --stress-from.`;
    throw InputError.at(file, undefined, cause);
  }
  return { notation, entries, notes };
}

function isOneDigit({ stress = "" }: Entry): boolean {
  return stress.length <= 1;
}

function isArpabet(head: string): boolean {
  return !head.includes("\0") && !head.includes("ˈ") && ARPABET_VOWEL.test(head);
}

// A headerless list may have "pronunciation" among its words, but then beside a transcription.
function hasColumn(head: string, name: string): boolean {
  if (!head.toLowerCase().includes(name)) return false;
  const names = findHeader(head, [name])?.columns.filter((cell) => cell !== "") ?? [];
  return (
    names.length > 0 && !names.some((cell) => LOOKS_IPA.test(cell) || ARPABET_VOWEL.test(cell))
  );
}

function headedEntries(
  text: string,
  file: string,
  sounds: string,
  given: Columns,
): Omit<EntryList, "notation"> {
  const required = [sounds, given.wordColumn, given.stressColumn];
  const table = readTable(
    text,
    file,
    required.filter((name) => name !== undefined),
  );
  const find = (names: readonly string[]): string | undefined =>
    names.find((name) => table.columns.includes(name));
  const word = given.wordColumn ?? find(WORD) ?? table.columns.find((name) => name !== "") ?? "";
  const { column: count, notes } = findCountColumn(table, file, given.countColumn, [
    word,
    ...required,
  ]);
  const entries = table.rows
    .filter(({ get }) => !(get(word).startsWith("#") && get(sounds) === ""))
    .map(({ line, get }) => ({
      line,
      spelling: get(word) || get(sounds),
      sounds: get(sounds),
      count: count === undefined ? count : atLine(file, line, () => readCount(get(count))),
      stress: given.stressColumn === undefined ? undefined : get(given.stressColumn),
    }));
  return { entries, notes };
}

// A spreadsheet may have quoted and padded each line, or put the phones in cells of their own.
function cmuEntries(text: string): Entry[] {
  const entries: Entry[] = [];
  text.split("\n").forEach((raw, i) => {
    const line = raw.trim();
    const match = /^(?:"(?=.*")"*)?(.[^\s,;"|]*)(.*)/.exec(line);
    if (!match || CMU_COMMENT.test(line) || !/[^\s,;"|]/.test(line)) return;
    const sounds = match[2].replace(/#.*|[,;"|]/g, " ").trim();
    entries.push({ line: i + 1, spelling: match[1].replace(/\(\d+\)$/, ""), sounds });
  });
  return entries;
}

// Word, pronunciation and perhaps a count, with no header.
function bareEntries(text: string, file: string): Entry[] {
  const lines = text.split("\n", 200).filter((line) => /^[^#]/.test(line));
  const splitsMost = (mark: string): boolean =>
    2 * lines.filter((line) => line.trim().includes(mark)).length > lines.length;
  const delimiter = ["\t", ";", ",", "|"].find(splitsMost);
  const parsed = delimiter ? Papa.parse<string[]>(text, { delimiter, newline: "\n" }) : undefined;
  const rows = parsed?.data ?? text.split("\n").map((line) => line.trim().split(/\s+(.*)/));
  const entries: Entry[] = [];
  let next = 1;
  rows.forEach((row, i) => {
    const line = next;
    next += 1 + countLineEnds(row.join());
    if (i === parsed?.errors[0]?.row) {
      throw InputError.at(file, line, "a quoted cell is not closed.");
    }
    const cells = row.map((cell) => cell.trim());
    const first = cells.findIndex((cell) => cell !== "");
    if (first < 0 || cells[first].startsWith("#")) return;
    const [one, other = "", ...rest] = cells.slice(first);
    const isIpaFirst = LOOKS_IPA.test(one) && !LOOKS_IPA.test(other);
    const [spelling, sounds] = isIpaFirst ? [other || one, one] : [one, other];
    const count = rest.find((cell) => cell !== "");
    // Further transcriptions are variants.
    const counted = count !== undefined && !LOOKS_IPA.test(count);
    if (counted && !/^\d/.test(count)) {
      const cause =
        `expected a word, its IPA and perhaps a count, but found: ${cells.join(", ").slice(0, 200)}. ` +
        "For other columns, give a header row and choose with --ipa-column and --stress-column.";
      throw InputError.at(file, line, cause);
    }
    entries.push({
      line,
      spelling,
      sounds,
      count: counted ? atLine(file, line, () => readCount(count)) : undefined,
    });
  });
  const bare = entries.find((entry) => entry.count === undefined && entry.sounds !== "");
  if (bare && entries.some((entry) => entry.count !== undefined)) {
    throw InputError.at(file, bare.line, "this word has no count, though others have.");
  }
  return entries;
}
