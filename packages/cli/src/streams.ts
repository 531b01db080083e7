import { fstatSync, writeFileSync } from "node:fs";
import { note } from "./output.js";

/**
 * Lets a command finish, and save its results, whatever becomes of its output. A reader that has
 * seen enough, such as `head`, is no fault. Output that is lost in any other way is one.
 */
export function guardStreams(): void {
  let hasFailed = false;
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", ({ code }: NodeJS.ErrnoException) => {
      if (code === "EPIPE" || hasFailed) return;
      hasFailed = true;
      process.exitCode = 1;
      const cause = code === "ENOSPC" ? "the disk is full" : code;
      if (stream === process.stdout) note(`error: the output is incomplete: ${cause}.`);
    });
  }
  // Node takes no notice when a file has room for only part of a write.
  // (Without bigint, a stat of a pipe makes Node 20 misresolve the next symbolic link.)
  if (!fstatSync(1, { bigint: true }).isFile()) return;
  process.stdout._write = (chunk: Buffer, _, done): void => {
    try {
      writeFileSync(1, chunk);
    } catch (error) {
      done(error as Error);
      return;
    }
    done();
  };
}
