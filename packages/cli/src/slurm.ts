import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@ictus/core";
import { readNumber } from "@ictus/core/internal";
import type { Shard } from "@ictus/typology";
import { MAX_WORKERS } from "@ictus/typology/internal";

function whole(name: string): number | undefined {
  const text = process.env[name];
  return text ? readNumber(name, text, { min: 0, integer: true }) : undefined;
}

/** The cores that Slurm has given this task, inside a job, up to the most that Ictus can use. */
export function slurmCores(): number | undefined {
  const cores = whole("SLURM_CPUS_PER_TASK") ?? whole("SLURM_CPUS_ON_NODE");
  return cores === undefined ? cores : Math.min(cores, MAX_WORKERS);
}

/**
 * This task's shard: its place in its job array. Where `out` is named for the task, and the folders
 * beside it were begun by another array, the task keeps the place that it had in that one.
 */
export function slurmShard(out?: string): Shard | undefined {
  const id = whole("SLURM_ARRAY_TASK_ID");
  if (id === undefined) return undefined;
  const stated = whole("ICTUS_SHARDS");
  const isOwnFolder = out !== undefined && basename(out) === `${id}`;
  const begun = isOwnFolder && stated === undefined ? begunTasks(dirname(resolve(out))) : [];
  const own = begun.find((task) => task.id === id);
  if (own) return { index: own.index, count: own.count };
  const agrees = (split: Split): boolean =>
    begun.every((task) => task.count === split.count && placeIn(split, task.id) === task.index);
  const asked = stated === undefined ? thisArray() : { first: 1, step: 1, count: stated };
  const split = [asked, earlierArray(begun)].find((each) => each && agrees(each));
  const index = split && placeIn(split, id);
  if (split && index) return { index, count: split.count };
  throw new InputError(
    split || begun.length > 0
      ? `Task ${id} is none of the ${(split ?? begun[0]).count} shards of this job. For another split, use another folder.`
      : "This job array is not an even range, so the shard cannot be told from it. Pass --shard I/N, " +
          "or set ICTUS_SHARDS=N and each task runs the shard of its own number.",
  );
}

/** An even range of tasks. */
interface Split {
  readonly first: number;
  readonly step: number;
  readonly count: number;
}

type Task = Shard & { readonly id: number };

function placeIn({ first, step, count }: Split, id: number): number | undefined {
  const index = (id - first) / step + 1;
  return Number.isInteger(index) && index >= 1 && index <= count ? index : undefined;
}

function thisArray(): Split | undefined {
  const task = (field: string): number | undefined => whole(`SLURM_ARRAY_TASK_${field}`);
  const [first = Number.NaN, step = 1] = [task("MIN"), task("STEP")];
  const count = task("COUNT") ?? (Number(task("MAX")) - first) / step + 1;
  const last = task("MAX") ?? first + (count - 1) * step;
  return (last - first) / step + 1 === count ? { first, step, count } : undefined;
}

// Two tasks show an array's step. One does only if its number is its place, from 0 or from 1.
function earlierArray([one, other]: readonly Task[]): Split | undefined {
  if (!one || (!other && one.index !== one.id && one.index !== one.id + 1)) return undefined;
  const step = other ? (other.id - one.id) / (other.index - one.index) : 1;
  return { first: one.id - (one.index - 1) * step, step, count: one.count };
}

function begunTasks(folder: string): Task[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^\d+$/.test(name)) : [];
  return names.flatMap((name) => {
    try {
      const { index, count } = JSON.parse(
        readFileSync(join(folder, name, "manifest.json"), "utf8"),
      ).shard;
      return { id: Number(name), index, count };
    } catch {
      // That task has not begun. If its folder is damaged, it will say so itself.
      return [];
    }
  });
}
