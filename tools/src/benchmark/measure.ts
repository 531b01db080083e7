import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { median } from "@ictus/typology/internal";

/** The built command. */
export const ICTUS: string = fileURLToPath(
  new URL("../../../packages/cli/bin/ictus.js", import.meta.url),
);

/** Runs a program to its end, and gives its output and its time in seconds. */
export function timeProcess(
  program: string,
  args: readonly string[],
): { seconds: number; output: string[] } {
  // Loading extra certificates would triple the time of a bare Node, and flatter every ratio to it.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const started = performance.now();
  const { status, output } = spawnSync(program, args, {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${output[2]}`);
  return { seconds, output: output.map(String) };
}

/** Runs Node, and also gives its peak memory in megabytes. */
export function timeNode(
  scratch: string,
  args: readonly string[],
): { seconds: number; stdout: string; megabytes: number } {
  const probe = join(scratch, "peak.cjs");
  writeFileSync(
    probe,
    `if (require("node:worker_threads").isMainThread) process.on("exit", () =>
      require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));`,
  );
  // A child's peak starts at its parent's size, so a small shell stands between them.
  const node = [process.execPath, "--require", probe, ...args];
  const { seconds, output } = timeProcess("sh", ["-c", '"$@"; exit', "sh", ...node]);
  return { seconds, stdout: output[1], megabytes: Math.round(Number(output[3]) / 1024) };
}

/** The medians of two timings, taken in turns so that both meet the same load. */
export async function inTurns(
  rounds: number,
  ...timings: readonly (() => number | Promise<number>)[]
): Promise<number[]> {
  const times = timings.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, timing] of timings.entries()) times[i].push(await timing());
  }
  return times.map((each) => Number(median(each)));
}
