import { InputError, unknownName } from "@ictus/core";
import { describeFault } from "./damage.js";
import { type CountOptions, checkOptions } from "./options.js";
import { readSource } from "./read-source.js";
import { isAmong } from "./selection/speakers.js";
import { extension } from "./sources/choose.js";
import { findFiles } from "./sources/find.js";
import type { Source } from "./sources/source.js";
import { Totals } from "./totals.js";
import type { WordCounts } from "./word-counts.js";

/**
 * Counts the words said in transcripts: files, folders and zip files, in any mix of formats.
 *
 * Damage loses only the line or the file that has it, and is listed in `problems`: check that it
 * is empty before you rely on the counts. Throws an `InputError` if a path does not exist, if no
 * file can be read, or if the speakers or roles asked for are in none of them.
 */
export async function countWords(
  paths: readonly string[],
  options: CountOptions = {},
): Promise<WordCounts> {
  checkOptions(options);
  const totals = new Totals();
  const attempt = async ({ path }: Source, read: () => Promise<void>): Promise<void> => {
    await read().catch((error) => totals.refuse({ file: path, ...describeFault(error) }));
  };
  const count = (source: Source): Promise<void> =>
    attempt(source, async () => totals.add(source, await readSource(source, options)));

  const files = findFiles(paths, options.format, totals);
  for (const [real, file] of files) {
    if (extension(file.name) !== ".zip") await count(file);
    else {
      await attempt(file, async () => {
        const { zipSources } = await import("./sources/zip.js");
        for await (const entry of zipSources(file, real, files, options.format, totals))
          await count(entry);
      });
    }
  }
  const counts = totals.result();
  checkResult(counts, options);
  return counts;
}

function checkResult({ tokens, problems, speakers }: WordCounts, options: CountOptions): void {
  if (tokens === 0 && problems.length > 0) {
    const faults = problems.map(
      ({ file, line, cause }) => InputError.at(file, line, cause).message,
    );
    throw new InputError(faults.join("\n"));
  }
  // Corpora differ in their speakers, so one name that is found is enough.
  for (const [kind, field, asked] of [
    ["speaker", "code", options.speakers],
    ["role", "role", options.roles],
  ] as const) {
    if (asked === undefined || asked === "all" || speakers.length === 0) continue;
    const heard = [...new Set(speakers.map((speaker) => speaker[field]))].filter(Boolean);
    if (heard.some((name) => isAmong(name, asked))) continue;
    if (heard.length > 0) throw unknownName(kind, asked[0], heard);
    throw new InputError(`The files give no ${kind}s, so ${asked.join(", ")} cannot be chosen.`);
  }
}
