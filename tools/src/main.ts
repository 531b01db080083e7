// Behind `npm run api`, `npm run check:api` and `npm run check:imports`, at the repository's root.
import { checkExports, referencePages } from "./api/reference.js";
import { readSurface } from "./api/surface.js";
import { stalePages, writePages } from "./api/update.js";
import { checkImports } from "./imports.js";
import { readPackages } from "./packages.js";

const FOLDER = "docs/api";
const packages = readPackages(process.cwd().replaceAll("\\", "/"));

function reference({ write }: { write: boolean }): string[] {
  const entries = readSurface(packages);
  const pages = referencePages(entries);
  if (write) writePages(FOLDER, pages);
  const stale = stalePages(FOLDER, pages);
  return [
    ...checkExports(entries),
    ...stale.map((name) => `${FOLDER}/${name} is stale. Run: npm run api`),
  ];
}

const TASKS: Readonly<Record<string, () => string[]>> = {
  "check-imports": () => checkImports(packages),
  "check-api": () => reference({ write: false }),
  "write-api": () => reference({ write: true }),
};

const problems = TASKS[process.argv[2]]?.() ?? [`The tasks are: ${Object.keys(TASKS).join(", ")}`];
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
