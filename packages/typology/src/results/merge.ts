import { InputError } from "@ictus/core";
import { inOrder, WHOLE } from "../experiment/design.js";
import { fillFolder, type Results, readResults } from "./folder.js";
import { experimentDifference, type Manifest, readManifest } from "./manifest.js";

const MAX_LISTED = 20;

/** Puts every shard of an experiment together in `out`, as one machine would have written it. */
export async function mergeShards(folders: readonly string[], out: string): Promise<Results> {
  if (folders.length === 0) throw new InputError("Name the folders of the shards to merge.");
  const manifests: Manifest[] = [];
  for (const folder of folders) manifests.push(await readManifest(folder));
  const faults = findFaults(folders, manifests);
  if (faults.length > 0)
    throw new InputError(`These shards cannot be merged: ${faults.join("; ")}.`);

  const { design } = manifests[0];
  const seconds = design.learners.map(({ name }) => [
    name,
    manifests.reduce((sum, manifest) => sum + (manifest.seconds[name] ?? 0), 0),
  ]);
  const manifest = { ...manifests[0], shard: WHOLE, seconds: Object.fromEntries(seconds) };
  const shards: Results[] = [];
  for (const folder of folders) shards.push(await readResults(folder));
  const runs = inOrder(
    design,
    shards.flatMap((shard) => shard.runs),
  );
  return fillFolder(out, manifest, async () => ({ ...shards[0], manifest, runs }));
}

function findFaults(folders: readonly string[], manifests: readonly Manifest[]): string[] {
  const { count } = manifests[0].shard;
  const faults: string[] = [];
  const found = new Map<number, string>();
  manifests.forEach((manifest, i) => {
    const { index } = manifest.shard;
    const difference =
      experimentDifference(manifest, manifests[0]) ??
      (manifest.shard.count !== count && `${manifest.shard.count} shards, not ${count}`);
    if (difference) {
      faults.push(`${folders[i]} does not match ${folders[0]}: it has ${difference}`);
    } else if (found.has(index)) {
      faults.push(
        `shard ${index}/${count} is given twice, in ${found.get(index)} and ${folders[i]}`,
      );
    } else {
      found.set(index, folders[i]);
      if (!manifest.complete)
        faults.push(`shard ${index}/${count} in ${folders[i]} has not finished`);
    }
  });
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < MAX_LISTED; index++) {
    if (!found.has(index)) missing.push(`${index}/${count}`);
  }
  const more = count - found.size - missing.length;
  if (missing.length > 0) {
    faults.push(`missing: shard ${missing.join(", ")}${more > 0 ? ` and ${more} more` : ""}`);
  }
  return faults;
}
