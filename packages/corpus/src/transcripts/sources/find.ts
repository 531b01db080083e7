import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "@ictus/core";
import { Damage, describeFault } from "../damage.js";
import { LIMITS, limit } from "../limits.js";
import type { TranscriptFormat } from "../options.js";
import type { Totals } from "../totals.js";
import { compareText } from "../words/spelling.js";
import { chooseFiles, extension, NOTHING_TO_READ } from "./choose.js";
import { diskSource, type Source } from "./source.js";

/** The files that the paths stand for, each once, by real path, in the order of their names. */
export function findFiles(
  paths: readonly string[],
  format: TranscriptFormat | undefined,
  totals: Totals,
): Map<string, Source> {
  if (paths.length === 0) throw new InputError("Give at least one transcript, folder or zip file.");
  const found = paths
    .flatMap((path) => expand(path, format, totals))
    .sort((a, b) => compareText(a.name, b.name) || compareText(a.path, b.path));
  const files = new Map<string, Source>();
  for (const source of found) {
    const real = realPath(source.path);
    if (files.has(real)) totals.leaveOut(source.name, "repeated");
    else files.set(real, source);
  }
  for (const [real, source] of files) {
    if (extension(real) === ".xml" && files.has(`${real.slice(0, -4)}.cha`)) {
      totals.leaveOut(source.name, "repeated");
      files.delete(real);
    }
  }
  return files;
}

function expand(path: string, format: TranscriptFormat | undefined, totals: Totals): Source[] {
  const top = basename(resolve(path));
  let isFolder: boolean;
  try {
    isFolder = statSync(path).isDirectory();
  } catch (error) {
    // A mistyped path stops everything, before any time is spent.
    throw InputError.at(path, undefined, describeFault(error).cause);
  }
  if (!isFolder) return [diskSource(top, path)];
  const names = walk(path, top, totals);
  const chosen = chooseFiles(names, format);
  if (chosen.size === 0) totals.refuse({ file: path, cause: NOTHING_TO_READ });
  for (const name of names)
    if (!chosen.has(name)) totals.leaveOut(`${top}/${name}`, "notTranscript");
  return [...chosen].map((name) => diskSource(`${top}/${name}`, join(path, name)));
}

// Links are followed, but no folder is entered twice.
function walk(root: string, top: string, totals: Totals): string[] {
  const names: string[] = [];
  const entered = new Set<string>();
  function enter(prefix: string, depth: number): void {
    const folder = join(root, prefix);
    const real = realPath(folder);
    if (entered.has(real)) {
      totals.leaveOut(`${top}/${prefix}`, "repeated");
      return;
    }
    entered.add(real);
    try {
      if (depth > LIMITS.depth) throw new Damage(`folders nest over ${limit("depth")} deep.`);
      for (const name of readdirSync(folder).sort()) {
        const kind = name.startsWith(".") ? "other" : kindOf(join(folder, name));
        if (kind === "folder") enter(`${prefix}${name}/`, depth + 1);
        else if (kind === "file") names.push(prefix + name);
        else totals.leaveOut(`${top}/${prefix}${name}`, "notTranscript");
      }
    } catch (error) {
      totals.refuse({ file: folder, ...describeFault(error) });
    }
  }
  enter("", 0);
  return names;
}

function kindOf(path: string): "file" | "folder" | "other" {
  try {
    const stats = statSync(path);
    return stats.isDirectory() ? "folder" : stats.isFile() ? "file" : "other";
  } catch {
    // A broken link. If its name is a transcript's, reading it reports the fault.
    return "file";
  }
}

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    // A pipe or a broken link has none.
    return resolve(path);
  }
}
