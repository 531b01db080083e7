// Each process that wants a folder leaves an empty file named for itself, and then looks for
// others. Two can never both find none. A lock library that goes by age alone would make a killed
// job wait before it resumes, and would take the folder from a job that is only suspended.
import { readdirSync, realpathSync, rmSync, statSync, utimes, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { InputError } from "@ictus/core";

const LOCK = /^\.lock\.(\d+)\.(.+)$/;
const HEARTBEAT_MS = 5_000;
// Another machine's process cannot be asked if it lives, so it must have shown so lately.
const SILENCE_MS = 60_000;

const held = new Set<string>();

/** Runs `work` as the only writer of a folder, or refuses if there is another. */
export async function withLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const host = encodeURIComponent(hostname());
  const own = `.lock.${process.pid}.${host}`;
  const path = join(realpathSync(folder), own);
  if (held.has(path)) throw InputError.at(folder, undefined, "another run is writing here.");
  writeFileSync(path, "");
  held.add(path);
  const heartbeat = setInterval(() => utimes(path, new Date(), new Date(), () => {}), HEARTBEAT_MS);
  try {
    for (const name of readdirSync(folder)) {
      const [, pid, where] = LOCK.exec(name) ?? [];
      if (!pid || name === own) continue;
      const other = join(folder, name);
      const touched = statSync(other, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (where === host ? isAlive(Number(pid)) : Date.now() - touched < SILENCE_MS) {
        const cause = `another run is writing here (process ${pid} on ${where}).`;
        throw InputError.at(folder, undefined, `${cause} If it is gone, delete ${other}.`);
      }
      rmSync(other, { force: true });
    }
    return await work();
  } finally {
    clearInterval(heartbeat);
    held.delete(path);
    rmSync(path, { force: true });
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
