import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { decodeText } from "@ictus/core/tables";
import { HEINZ_CREDITS, readHeinzDump } from "./formats/heinz.js";
import type { DescribedLanguage } from "./language.js";
export interface DatabaseOptions {
  readonly languageColumn?: string;
}
interface Database {
  source: string;
  sha256: string;
  credits: string[];
  languages: DescribedLanguage[];
}

/** Reads a typological database. */
export async function readDatabase(path: string, _: DatabaseOptions): Promise<Database> {
  const bytes = await readFile(path);
  const languages = await readHeinzDump(decodeText(bytes, path), path);
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  return { source: basename(path), sha256, credits: [...HEINZ_CREDITS], languages };
}
