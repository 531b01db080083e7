import { checkResult, unmatchedNames } from "./check-result.js";
import { describeFault } from "./damage.js";
import { type CountOptions, checkOptions } from "./options.js";
import { readSource } from "./read-source.js";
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
  const sums = totals.result();
  const counts = { ...sums, unmatched: unmatchedNames(sums, options) };
  checkResult(counts, options);
  return counts;
}
