// Where `ictus report` may write. It never replaces what it read, even with --overwrite.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@ictus/core";
import { FILES } from "@ictus/typology/internal";
import { SCORE_VIEWS } from "./score-output.js";

/** The files that a folder of results has, or may come to have. */
const TABLES = [...Object.values(FILES), ...SCORE_VIEWS.map((name) => `${name}.csv`)].filter(
  (name) => name !== FILES.report,
);

const holdsResults = (folder: string): boolean => existsSync(join(folder, FILES.manifest));

// The same for a file under any of its names and links.
function identity(path: string): string {
  if (!existsSync(path)) return resolve(path);
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev} ${ino}`;
}

function within(path: string): string[] {
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  return isFolder ? readdirSync(path).map((name) => join(path, name)) : [];
}

/** Refuses `outputs` if one is a part of some results, or one of the `named` modules and databases. */
export function checkPlaces(
  outputs: readonly string[],
  folder: string,
  named: readonly string[],
): void {
  const tables = [folder, ...within(folder).filter(holdsResults)].flatMap((each) =>
    TABLES.map((name) => join(each, name)),
  );
  const taken = new Set([...tables, ...named, ...named.flatMap(within)].map(identity));
  for (const path of outputs) {
    const isTable = TABLES.includes(basename(path).toLowerCase()) && holdsResults(dirname(path));
    if (isTable || taken.has(identity(path))) {
      const cause = "this place belongs to an input, a table of results or another output.";
      throw InputError.at(path, undefined, `${cause} Nothing was written; choose another.`);
    }
    taken.add(identity(path));
  }
}
