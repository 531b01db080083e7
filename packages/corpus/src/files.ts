import { hash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { InputError } from "@ictus/core";
import {
  checkDecoded,
  decodeLossily,
  decodeTable,
  isWorkbook,
  plainLineEnds,
} from "@ictus/core/internal/tables";
import { isArpabet } from "./dictionaries/cmu-format.js";

// The limits on a dictionary, word list, profile or table. CMUdict has 134,000 lines in 4 MB.
const MAX_TABLE_BYTES = 32 * 2 ** 20;
const MAX_LINES = 500_000;
const MAX_LINE_BYTES = 100_000;

/** A whole file, with its SHA-256. */
export interface Source {
  readonly bytes: Buffer;
  readonly sha256: string;
}

/** Reads a file that must fit in memory. */
export async function readSource(path: string): Promise<Source> {
  const refuse = (cause: string): InputError => InputError.at(path, undefined, cause);
  const stats = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ENOENT" ? refuse("there is no such file.") : error;
  });
  if (stats.isDirectory()) throw refuse("this is a folder. Name a file.");
  if (stats.size > MAX_TABLE_BYTES) {
    throw refuse(`the file is larger than the limit of ${MAX_TABLE_BYTES / 2 ** 20} MB.`);
  }
  const bytes = await readFile(path);
  if (bytes.length === 0) throw refuse("the file is empty.");
  if (!isWorkbook(path)) checkLines(bytes, path);
  return { bytes, sha256: hash("sha256", bytes) };
}

/** A table's or a list's text, with one kind of line end, and the SHA-256 of its file. */
export async function readText(
  path: string,
  sheet?: string,
): Promise<{ text: string; sha256: string }> {
  const { bytes, sha256 } = await readSource(path);
  const text = isWorkbook(path) ? await decodeTable(bytes, path, sheet) : decodeLossily(bytes);
  // In CMUdict's format, a stray byte loses only its own entry.
  return { text: plainLineEnds(isArpabet(text) ? text : checkDecoded(text, path)), sha256 };
}

function checkLines(bytes: Buffer, path: string): void {
  const end = bytes.includes(0x0a) ? 0x0a : 0x0d;
  for (let at = 0, line = 1; at < bytes.length; line++) {
    const next = bytes.indexOf(end, at) + 1 || bytes.length;
    if (line > MAX_LINES) {
      throw InputError.at(path, undefined, `the file has over the limit of ${MAX_LINES} lines.`);
    }
    if (next - at > MAX_LINE_BYTES) {
      throw InputError.at(path, line, `the line is over the limit of ${MAX_LINE_BYTES} bytes.`);
    }
    at = next;
  }
}
