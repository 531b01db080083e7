import {
  appendFileSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { InputError } from "@ictus/core";
import { decodeText } from "@ictus/core/tables";

/** The files of a results folder. */
export const FILES = {
  manifest: "manifest.json",
  journal: "journal.jsonl",
  runs: "runs.csv",
  trajectories: "trajectories.csv",
  systems: "systems.csv",
  data: "data.csv",
  summary: "summary.csv",
  figures: "figures.csv",
  report: "report.html",
} as const;

/** Writes a file so that it is there whole or not at all, whenever the process or the disk fails. */
export function writeWhole(path: string, text: string | Iterable<string>): void {
  const draft = `${path}.draft`;
  try {
    writeFileSync(draft, "");
    for (const piece of typeof text === "string" ? [text] : text) appendFileSync(draft, piece);
    appendFileSync(draft, "", { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The text of a file that a results folder must have. */
export function readResultFile(folder: string, name: string): { path: string; text: string } {
  const path = join(folder, name);
  if (!existsSync(path)) throw InputError.at(folder, undefined, `there is no ${name} here.`);
  return { path, text: decodeText(readFileSync(path), path) };
}
