// npm run benchmark [-- NAME…]: every feature whose name starts with a NAME, and `ratios`.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FEATURES } from "./features.js";
import { ICTUS, timeNode } from "./measure.js";
import { measureRatios } from "./ratios.js";

const LIBRARY_PROCESS = fileURLToPath(new URL("./library-process.js", import.meta.url));

const names = process.argv.slice(2);
const isWanted = (name: string): boolean =>
  names.length === 0 || names.some((start) => name.startsWith(start));

function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function printHeader(columns: readonly string[]): void {
  console.log();
  printRow(columns);
  printRow(columns.map(() => "---"));
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
const scratch = mkdtempSync(join(tmpdir(), "ictus-benchmark-"));
try {
  printHeader([
    "feature",
    "library, s",
    "×10",
    "command, s",
    "×10",
    "library, MB",
    "×10",
    "command, MB",
    "×10",
  ]);
  for (const name of Object.keys(FEATURES).filter(isWanted)) {
    const measured: (string | number)[][] = [];
    for (const scale of [1, 10]) {
      const work = await FEATURES[name](scratch, scale);
      const library = timeNode(scratch, [LIBRARY_PROCESS, name, scratch, String(scale)]);
      const command = timeNode(scratch, [ICTUS, ...work.command]);
      const seconds = [Number(library.stdout), command.seconds].map((s) => s.toFixed(2));
      measured.push([...seconds, library.megabytes, command.megabytes]);
    }
    printRow([name, ...measured[0].flatMap((small, i) => [small, measured[1][i]])]);
  }
} finally {
  rmSync(scratch, { recursive: true });
}

if (isWanted("ratios")) {
  const ratios = await measureRatios(process.env.ICTUS_DATA);
  printHeader(Object.keys(ratios[0]));
  for (const row of ratios) printRow(Object.values(row));
}
