import fs from "node:fs";
import { mkdir, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError } from "@ictus/core";
import { aFlag, aListOf, aText, writeWhole } from "@ictus/core/internal";
import { filesUnder, identity } from "./transcripts/sources/find.js";
import { isOwnOutput } from "./transcripts/sources/own-output.js";
import { diskSource } from "./transcripts/sources/source.js";

/**
 * Refuses a path that is a folder, or that holds a file which may not be replaced. A transcript
 * never may, nor one of the `inputs`, nor a file in one of their folders that Ictus did not write.
 */
export async function checkWritable(
  path: string,
  replace: boolean = false,
  inputs: readonly string[] = [],
): Promise<void> {
  aText(path, "The path to write");
  aFlag(replace, "Whether to replace a file");
  aListOf(aText)(inputs, "The inputs");
  const refuse = (cause: string): InputError => InputError.at(path, undefined, cause);
  const stats = await stat(path).catch(() => undefined);
  if (/\.xls[xm]?$/i.test(path)) throw refuse("Ictus writes CSV. Give a name that ends in .csv.");
  if (!stats) return;
  if (!stats.isFile()) throw refuse("name a file to write.");
  const isIt = (other: string): boolean => identity(other) === identity(path);
  const isFound = inputs.some((input) => filesUnder(input).some(isIt));
  if (
    inputs.some(isIt) ||
    /\.(cha|xml|conllu|zip)$/i.test(path) ||
    (isFound && (await isOwnOutput(diskSource(path, path))) !== "surely")
  ) {
    throw refuse("this file is an input or a transcript. Choose another name.");
  }
  if (!replace) throw refuse("the file exists. Choose another name, or add --force.");
}

/** Writes a file whole or not at all. It replaces an older one only if asked, and never an input. */
export async function saveText(
  path: string,
  text: string,
  replace: boolean = false,
  inputs: readonly string[] = [],
): Promise<void> {
  aText(text, "The text to save");
  await checkWritable(path, replace, inputs);
  await mkdir(dirname(path), { recursive: true });
  writeWhole(fs, path, text);
}
