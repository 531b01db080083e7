import { createHash } from "node:crypto";
import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError } from "@ictus/core";

// The limits on a dictionary, word list, profile or table. CMUdict has 134,000 lines in 4 MB.
const MAX_TABLE_BYTES = 32 * 2 ** 20;
const MAX_LINES = 500_000;
const MAX_LINE_BYTES = 100_000;

/** A whole file, with its SHA-256. */
export interface Source {
  readonly bytes: Buffer;
  readonly sha256: string;
}

/** The SHA-256 of some bytes or text, in hexadecimal. */
export function sha256(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex");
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
  checkLines(bytes, path);
  return { bytes, sha256: sha256(bytes) };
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

/**
 * Refuses a path that is a folder, or that holds a file which may not be replaced. One of the
 * `inputs`, or a transcript, never may.
 */
export async function checkWritable(
  path: string,
  replace: boolean = false,
  inputs: readonly string[] = [],
): Promise<void> {
  const stats = await stat(path).catch(() => undefined);
  if (stats && !stats.isFile()) throw InputError.at(path, undefined, "name a file to write.");
  for (const input of stats ? inputs : []) {
    const other = await stat(input).catch(() => undefined);
    const isInput = other?.ino === stats?.ino && other?.dev === stats?.dev;
    if (isInput || /\.(cha|xml|conllu|zip)$/i.test(path)) {
      throw InputError.at(
        path,
        undefined,
        "this file is an input or a transcript. Choose another name.",
      );
    }
  }
  if (stats && !replace) {
    throw InputError.at(path, undefined, "the file exists. Choose another name, or add --force.");
  }
}

/** Writes a file whole or not at all, and replaces an older one only if asked to. */
export async function saveText(
  path: string,
  text: string,
  replace: boolean = false,
): Promise<void> {
  await checkWritable(path, replace);
  await mkdir(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(draft, text, { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
