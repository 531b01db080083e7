import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The built command. */
export const ICTUS: string = fileURLToPath(
  new URL("../../../packages/cli/bin/ictus.js", import.meta.url),
);

/** Measures one row of a table, and gives its cells. It may keep files in `scratch`. */
export type Row = (scratch: string) => string[] | Promise<string[]>;

/** Why a row cannot be measured on this machine. */
export class Absent extends Error {}

/** A file or folder under the one that a variable names. Without it the row is skipped. */
export function outside(variable: "ICTUS_DATA" | "ICTUS_PEERS", path: string): string {
  const folder = process.env[variable];
  if (!folder || !existsSync(join(folder, path))) throw new Absent(`no $${variable}/${path}`);
  return resolve(folder, path);
}

/** What a process took, in seconds, and what it wrote to each file descriptor. */
export interface Timing {
  readonly elapsed: number;
  /** User and system time, over all threads. A busy machine changes it far less. */
  readonly cpu: number;
  readonly output: readonly string[];
}

const NOT_FOUND = 127;

/** Runs a program to its end. */
export function timeProcess(program: string, ...args: readonly string[]): Timing {
  // Loading extra certificates would triple the time of a bare Node, and flatter every ratio to it.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  // The shell also keeps this process's size out of the child's peak, which starts at its parent's.
  const script = 'TIMEFORMAT="%R %U %S"; { time "$@" 2>&5; } 5>&2 2>&4';
  const { error, status, output } = spawnSync("bash", ["-c", script, "bash", program, ...args], {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    stdio: ["ignore", "pipe", "pipe", "pipe", "pipe"],
  });
  if (error) throw error;
  if (status === NOT_FOUND) throw new Absent(`no ${program} on the PATH`);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${output[2]}`);
  const [elapsed, user, system] = String(output[4]).replaceAll(",", ".").split(" ").map(Number);
  return { elapsed, cpu: user + system, output: output.map(String) };
}

/** Runs Node, and also gives its peak memory in megabytes. */
export function timeNode(scratch: string, args: readonly string[]): Timing & { megabytes: number } {
  const probe = join(scratch, "peak.cjs");
  writeFileSync(
    probe,
    `if (require("node:worker_threads").isMainThread) process.on("exit", () =>
      require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));`,
  );
  const timing = timeProcess(process.execPath, "--require", probe, ...args);
  return { ...timing, megabytes: Math.round(Number(timing.output[3]) / 1024) };
}

/** The seconds of CPU time that some work takes in this process. */
export async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** One side of a ratio: its seconds in one round. */
export type Side = (round: number) => number | Promise<number>;

/** For work that is the same each time, and that only other programs can slow down. */
export const best = (times: number[]): number => Math.min(...times);

/** For work that depends on chance, where the best round would be the luckiest. Rounds must be odd. */
export const middle = (times: number[]): number =>
  times.toSorted((a, b) => a - b)[times.length >> 1];

/** Times two sides in turns, so that both meet the same load, and gives both times and their ratio. */
export async function ratio(
  choose: (times: number[]) => number,
  rounds: number,
  ...sides: [Side, Side]
): Promise<string[]> {
  const times: number[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const [i, side] of sides.entries()) times[i].push(await side(round));
  }
  const [first, second] = times.map(choose);
  return [duration(first), duration(second), String(Number((first / second).toPrecision(3)))];
}

function duration(seconds: number): string {
  const step = Math.max(0, Math.min(3, Math.ceil(-Math.log10(seconds) / 3)));
  return `${Number((seconds * 1000 ** step).toPrecision(3))} ${["s", "ms", "µs", "ns"][step]}`;
}
