// systems.csv and data.csv: what the learners were given.
import { type Dataset, formatWord, InputError, parseWord } from "@ictus/core";
import { atLine, readContour, readTable, writeCsv } from "@ictus/core/tables";
import type { Design } from "../experiment/design.js";
import { hashShapes } from "../hash.js";
import type { System } from "../systems/enumerate.js";
import { FILES, readResultFile } from "./files.js";
import { numberCell } from "./run-tables.js";

/** A stress system as results list it. */
export interface SystemRow {
  readonly system: string;
  /** How many grammars give it. */
  readonly grammars: number;
  /** The simplest of them. */
  readonly grammar: string;
  readonly description: string;
  /** The languages that attest it; null if no typological data were at hand. */
  readonly languages: readonly string[] | null;
}

/** Rows for systems, given the names of the languages that attest each id, if these are known. */
export function systemRows(
  systems: readonly System[],
  languages?: ReadonlyMap<string, readonly string[]>,
): SystemRow[] {
  return systems.map(({ id, codes, grammar, description }) => ({
    system: id,
    grammars: codes.length,
    grammar,
    description,
    languages: languages ? (languages.get(id) ?? []) : null,
  }));
}

const SYSTEM = ["system", "grammars", "grammar", "description", "attested", "languages"] as const;
const DATUM = ["rimes", "stress", "tokens", "types", "detail"] as const;

export function systemsCsv(systems: readonly SystemRow[]): string {
  const rows = systems.map(({ languages, ...row }) => ({
    ...row,
    attested: languages && (languages.length > 0 ? "TRUE" : "FALSE"),
    languages: languages?.map((name) => name.replaceAll(";", ",")).join("; "),
  }));
  return writeCsv(SYSTEM, rows);
}

export function readSystems(folder: string, { targets }: Design): SystemRow[] {
  const { path, text } = readResultFile(folder, FILES.systems);
  const rows = new Map(readTable(text, path, SYSTEM).rows.map((row) => [row.get("system"), row]));
  return targets.map((system) => {
    const row = rows.get(system);
    if (!row) throw InputError.at(path, undefined, `the system ${system} is missing.`);
    return {
      system,
      grammars: atLine(path, row.line, () => numberCell(row, "grammars", true)),
      grammar: row.get("grammar"),
      description: row.get("description"),
      languages: row.get("attested") ? row.get("languages").split("; ").filter(Boolean) : null,
    };
  });
}

export function dataCsv({ data, detail }: Dataset): string {
  const rows = data.map(({ word, contour, tokens, types }) => {
    return { rimes: formatWord(word), stress: contour, tokens, types, detail };
  });
  return writeCsv(DATUM, rows);
}

export function readData(folder: string, { targets, input }: Design): Dataset {
  const { path, text } = readResultFile(folder, FILES.data);
  const { rows } = readTable(text, path, DATUM);
  const detail = (["full", "binary", "main"] as const).find((d) => d === rows[0]?.get("detail"));
  if (!detail) throw InputError.at(path, rows[0]?.line, "the detail must be full, binary or main.");
  const data = rows.map((row) =>
    atLine(path, row.line, () => {
      const word = parseWord(row.get("rimes"));
      const contour = readContour(row.get("stress"), word.length);
      return { word, contour, tokens: numberCell(row, "tokens"), types: numberCell(row, "types") };
    }),
  );
  const dataset = { name: targets[0], detail, data };
  if (input.kind === "corpus" && hashShapes(dataset) === input.sha256) return dataset;
  throw InputError.at(path, undefined, "these are not the counts that the runs were made on.");
}
