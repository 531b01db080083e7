import { InputError, readNumber } from "@ictus/core";
import type { Shard } from "@ictus/typology";

function whole(name: string): number | undefined {
  const text = process.env[name];
  return text ? readNumber(name, text, { min: 0, integer: true }) : undefined;
}

/** The cores that Slurm has given this task, inside a job. */
export function slurmCores(): number | undefined {
  return whole("SLURM_CPUS_PER_TASK") ?? whole("SLURM_CPUS_ON_NODE");
}

/** This task's place in its job array, which may start anywhere and have any step. */
export function slurmShard(): Shard | undefined {
  const task = (field: string): number | undefined => whole(`SLURM_ARRAY_TASK_${field}`);
  const id = task("ID");
  if (id === undefined) return undefined;
  const [min = Number.NaN, step = 1] = [task("MIN"), task("STEP")];
  const count = task("COUNT") ?? (Number(task("MAX")) - min) / step + 1;
  const max = task("MAX") ?? min + (count - 1) * step;
  const index = (id - min) / step + 1;
  if (Number.isInteger(index) && index >= 1 && index <= count && (max - min) / step + 1 === count) {
    return { index, count };
  }
  throw new InputError(
    "This job array is not an even range, so the shard cannot be told from it. Pass --shard I/N.",
  );
}
