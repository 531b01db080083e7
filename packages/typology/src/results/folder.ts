import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Dataset, InputError } from "@ictus/core";
import type { RunRecord } from "../experiment/design.js";
import { FILES, writeWhole } from "./files.js";
import { withLock } from "./lock.js";
import { experimentDifference, type Manifest, readManifest, writeManifest } from "./manifest.js";
import { readRuns, runsCsv, trajectoriesCsv } from "./run-tables.js";
import { dataCsv, readData, readSystems, type SystemRow, systemsCsv } from "./target-tables.js";

/** An experiment's results, with all that is needed to summarise them. */
export interface Results {
  readonly manifest: Manifest;
  /** In the experiment's fixed order. */
  readonly runs: readonly RunRecord[];
  /** The target systems; none for a corpus. */
  readonly systems: readonly SystemRow[];
  /** The corpus as counts of shapes; absent for a typology. */
  readonly dataset?: Dataset | undefined;
}

/** Reads a finished results folder. */
export async function readResults(folder: string): Promise<Results> {
  const manifest = await readManifest(folder);
  if (!manifest.complete) {
    const cause = "this experiment has not finished. Run its command again, and it resumes.";
    throw InputError.at(folder, undefined, cause);
  }
  const { design } = manifest;
  const runs = readRuns(folder, manifest);
  return design.input.kind === "typology"
    ? { manifest, runs, systems: readSystems(folder, design) }
    : { manifest, runs, systems: [], dataset: readData(folder, design) };
}

/**
 * Fills a folder with the results that `make` gives. If it already has this experiment's results
 * they come back as they are, and if it has anything else of ours it is refused and left whole.
 */
export async function fillFolder(
  folder: string,
  manifest: Manifest,
  make: () => Promise<Results>,
): Promise<Results> {
  if (await isFinished(folder, manifest)) return readResults(folder);
  mkdirSync(folder, { recursive: true });
  return withLock(folder, async () => {
    // Another run may have had the folder in the meantime.
    if (await isFinished(folder, manifest)) return readResults(folder);
    writeManifest(folder, { ...manifest, complete: false });
    const results = await make();
    const { design } = manifest;
    const write = (name: string, text: string | Iterable<string>): void =>
      writeWhole(join(folder, name), text);
    if (results.dataset) write(FILES.data, dataCsv(results.dataset));
    else write(FILES.systems, systemsCsv(results.systems));
    if (design.trajectories > 0) write(FILES.trajectories, trajectoriesCsv(design, results.runs));
    write(FILES.runs, runsCsv(design, results.runs));
    writeManifest(folder, results.manifest);
    rmSync(join(folder, FILES.journal), { force: true });
    return results;
  });
}

async function isFinished(folder: string, wanted: Manifest): Promise<boolean> {
  const refuse = (cause: string): never => {
    throw InputError.at(folder, undefined, `${cause} Nothing was changed; choose another folder.`);
  };
  const present = Object.values(FILES).filter((name) => existsSync(join(folder, name)));
  if (present.length === 0) return false;
  if (!present.includes(FILES.manifest)) refuse(`this folder already has a ${present[0]}.`);
  const found = await readManifest(folder);
  const difference = experimentDifference(found, wanted);
  if (difference) refuse(`this folder holds a different experiment, with ${difference}.`);
  const [has, wants] = [found, wanted].map(({ shard }) => `${shard.index}/${shard.count}`);
  if (has !== wants) refuse(`this folder holds shard ${has}, not ${wants}.`);
  return found.complete;
}
