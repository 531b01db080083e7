import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatWord } from "@ictus/core";
import { afterAll } from "vitest";
import { type DatasetOptions, readDataset } from "../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "ictus-corpus-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Writes a scratch file and gives its path. */
export function file(content: string | Uint8Array, name = "list.txt") {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A dataset's words as `shape contour`. */
export async function shapes(content: string | Uint8Array, options: DatasetOptions = {}) {
  const { data } = await readDataset(file(content), options);
  return data.map(({ word, contour }) => `${formatWord(word)} ${contour}`);
}
