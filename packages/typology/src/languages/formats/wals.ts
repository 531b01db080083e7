import { InputError } from "@ictus/core";
import { readTable, type TableRow } from "@ictus/core/tables";
import { WALS_FEATURES } from "../descriptions/wals-classes.js";
import type { DescribedLanguage, WalsValue } from "../language.js";

/** A file that has been read. */
export interface TextFile {
  readonly path: string;
  readonly text: string;
}

/** Whose work the stress features of WALS are. */
export const WALS_CREDITS: readonly string[] = [
  "WALS Online, features 14A to 17A: Rob Goedemans and Harry van der Hulst, in Dryer & Haspelmath (eds.). CC BY 4.0.",
];

/** Reads the stress features of WALS from its CLDF tables. Every language gets a description. */
export function readWals(
  values: TextFile,
  languages: TextFile,
  codes: TextFile,
): DescribedLanguage[] {
  const rowsOf = ({ text, path }: TextFile, ...columns: string[]): readonly TableRow[] =>
    readTable(text, path, columns).rows;
  const names = new Map(rowsOf(codes, "ID", "Name").map((row) => [row.get("ID"), row.get("Name")]));
  // The table also has a row for each family, subfamily and genus, above its languages.
  const languoids = rowsOf(languages, "ID", "Name");
  const parents = new Set(languoids.map((row) => row.get("Parent_ID")));
  const known = languoids.filter(
    (row) => !parents.has(row.get("ID")) && !/^(family|subfamily|genus)-/i.test(row.get("ID")),
  );
  const features = new Map(known.map((row) => [row.get("ID"), new Map<string, WalsValue>()]));

  const rows = rowsOf(values, "Language_ID", "Parameter_ID", "Code_ID");
  const stress = rows.filter((row) => WALS_FEATURES.has(row.get("Parameter_ID")));
  if (stress.length === 0) {
    throw InputError.at(values.path, undefined, "there is no value of WALS features 14A to 17A.");
  }
  for (const row of stress) {
    const refuse = (cause: string): never => {
      throw InputError.at(values.path, row.line, cause);
    };
    const [language, feature, id] = ["Language_ID", "Parameter_ID", "Code_ID"].map(row.get);
    const own = features.get(language) ?? refuse(`languages.csv has no language "${language}".`);
    const [, number] = new RegExp(`^${feature}-([1-9])$`).exec(id) ?? [];
    if (!(+number <= (WALS_FEATURES.get(feature) ?? 0)))
      refuse(`"${id}" is no value of ${feature}.`);
    if ((own.get(feature)?.id ?? id) !== id) refuse(`${language} has two values of ${feature}.`);
    own.set(feature, { id, name: names.get(id) ?? "" });
  }
  return known.map((row) => ({
    language: row.get("Name"),
    family: row.get("Family"),
    code: row.get("ISO639P3code"),
    description: { kind: "classes", values: [...(features.get(row.get("ID"))?.values() ?? [])] },
  }));
}
