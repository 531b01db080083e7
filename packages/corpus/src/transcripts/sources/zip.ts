import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { type Entry, openPromise, type ZipFile } from "yauzl";
import { Damage, isSystemError } from "../damage.js";
import { LIMITS, limit } from "../limits.js";
import type { TranscriptFormat } from "../options.js";
import type { Totals } from "../totals.js";
import { compareText } from "../words/spelling.js";
import { chooseFiles, extension, NOTHING_TO_READ } from "./choose.js";
import type { Source } from "./source.js";

/** Where a zip file's entry would be if the file had been unpacked, in either usual way. */
function unpackedPaths(zip: string, entry: string): string[] {
  return [join(dirname(zip), entry), join(zip.slice(0, -".zip".length), entry)];
}

/** The transcripts in a zip file, less those that are being read from an unpacked copy. */
export async function* zipSources(
  archive: Source,
  real: string,
  files: ReadonlyMap<string, Source>,
  format: TranscriptFormat | undefined,
  totals: Totals,
): AsyncIterable<Source> {
  const zip = await openPromise(archive.path, { autoClose: false }).catch(damaged);
  try {
    const entries = await listEntries(zip).catch(damaged);
    const chosen = chooseFiles(
      entries.map((entry) => entry.fileName),
      format,
    );
    if (chosen.size === 0) throw new Damage(NOTHING_TO_READ);
    checkSize(
      zip,
      entries.filter((entry) => chosen.has(entry.fileName)),
    );
    const seen = new Set<string>();
    for (const entry of entries) {
      const { fileName } = entry;
      const name = `${archive.name}/${fileName}`;
      if (!chosen.has(fileName)) totals.leaveOut(name, "notTranscript");
      else if (
        seen.has(fileName) ||
        unpackedPaths(real, fileName).some((path) => files.has(path))
      ) {
        totals.leaveOut(name, "repeated");
      } else yield { name, path: `${archive.path}/${fileName}`, bytes: () => unpack(zip, entry) };
      seen.add(fileName);
    }
  } finally {
    zip.close();
  }
}

async function listEntries(zip: ZipFile): Promise<Entry[]> {
  if (zip.entryCount > LIMITS.zipEntries) {
    throw new Damage(`it has more than ${limit("zipEntries")} entries. Unpack it first.`);
  }
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) if (!entry.fileName.endsWith("/")) entries.push(entry);
  return entries.sort((a, b) => compareText(a.fileName, b.fileName));
}

// The sizes can be trusted: yauzl stops an entry that outgrows the size it declares.
function checkSize(zip: ZipFile, entries: readonly Entry[]): void {
  const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (size > LIMITS.zipBytes && size > LIMITS.zipRatio * zip.fileSize) {
    const cause = `it unpacks to more than ${limit("zipRatio")} times its size`;
    throw new Damage(`${cause}. If you trust it, unpack it first.`);
  }
}

async function* unpack(zip: ZipFile, entry: Entry): AsyncIterable<Uint8Array> {
  if (extension(entry.fileName) === ".zip") {
    throw new Damage("a zip file inside another is not read. Unpack the outer one first.");
  }
  if (entry.isEncrypted()) throw new Damage("it needs a password. Unpack the zip file first.");
  let checksum = 0;
  try {
    for await (const block of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(block, checksum);
      yield block;
    }
  } catch (error) {
    damaged(error);
  }
  if (checksum !== entry.crc32) damaged(new Error("wrong checksum"));
}

function damaged(error: unknown): never {
  if (error instanceof Damage || isSystemError(error)) throw error;
  const detail = (error as Error).message.split(". ")[0].toLowerCase();
  throw new Damage(`the zip file is damaged or cut off (${detail}). Fetch it again.`);
}
