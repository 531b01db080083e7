// npm run benchmark [-- NAME…]: the rows whose names start with a NAME.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { FEATURE_ROWS } from "./features.js";
import { JOBS } from "./jobs.js";
import { Absent, type Row } from "./measure.js";
import { PEERS } from "./peers.js";
import { RATIOS } from "./ratios.js";

const TABLES: readonly [columns: string, rows: Readonly<Record<string, Row>>][] = [
  ["first | second | ratio", RATIOS],
  ["peer | Ictus | ratio", PEERS],
  ["elapsed, s | CPU, s | MB", JOBS],
  ["library, s | ×10 | command, s | ×10 | library, MB | ×10 | command, MB | ×10", FEATURE_ROWS],
];
// The other rows take minutes, and run only when they are named.
const USUAL = ["direct", "start-up", "peer", "job"];

const starts = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
const names = TABLES.flatMap(([, rows]) => Object.keys(rows));
const unknown = starts.find((start) => !names.some((name) => name.startsWith(start)));
if (unknown !== undefined) {
  console.error(`No row's name starts with "${unknown}". The rows are:\n  ${names.join("\n  ")}`);
  process.exit(1);
}

async function measure(row: Row, scratch: string): Promise<string> {
  try {
    return (await row(scratch)).join(" | ");
  } catch (error) {
    if (error instanceof Absent) return `skipped: ${error.message}`;
    throw error;
  }
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
const scratch = mkdtempSync(join(tmpdir(), "ictus-benchmark-"));
try {
  for (const [columns, rows] of TABLES) {
    const wanted = Object.keys(rows).filter((name) => starts.some((s) => name.startsWith(s)));
    const header = `| row | ${columns} |`;
    if (wanted.length > 0) console.log(`\n${header}\n${header.replace(/[^|]+/g, "---")}`);
    for (const name of wanted) console.log(`| ${name} | ${await measure(rows[name], scratch)} |`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
