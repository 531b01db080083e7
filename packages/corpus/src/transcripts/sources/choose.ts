import { extname } from "node:path";
import type { TranscriptFormat } from "../options.js";

const EXTENSIONS: Readonly<Record<TranscriptFormat, readonly string[]>> = {
  chat: [".cha"],
  xml: [".xml"],
  conllu: [".conllu"],
  "childes-db": [".csv", ".tsv"],
  list: [".csv", ".tsv", ".txt"],
  text: [".txt"],
};

// A download has notes and tables beside its transcripts, and their words are not speech.
const PREFERENCE = [[".cha", ".xml", ".conllu", ".zip"], [".csv", ".tsv"], [".txt"]];
const NOT_SPEECH = /(^|\/)(\.|__MACOSX\/|(0?readme|licen[cs]e|copying|0types|0metadata)\b[^/]*$)/i;

/** A file's extension, in lower case. */
export function extension(name: string): string {
  return extname(name).toLowerCase();
}

/** Of the files in a folder or a zip file, those to read: the best kind that it has. */
export function chooseFiles(names: readonly string[], format?: TranscriptFormat): Set<string> {
  const candidates = names.filter((name) => !NOT_SPEECH.test(name));
  for (const wanted of format ? [[...EXTENSIONS[format], ".zip"], ...PREFERENCE] : PREFERENCE) {
    const chosen = candidates.filter((name) => wanted.includes(extension(name)));
    if (chosen.length > 0) return new Set(chosen);
  }
  return new Set();
}

/** What to say of a folder or a zip file in which nothing is chosen. */
export const NOTHING_TO_READ: string = `it has no transcripts (${PREFERENCE.flat().join(", ")}).`;
