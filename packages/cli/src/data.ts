import { existsSync } from "node:fs";
import { resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { unknownName } from "@ictus/core/internal";
import { TABLES } from "@ictus/corpora";
import type { DatasetFile, DatasetOptions } from "@ictus/corpus";
import { type Command, Option } from "commander";
import { note } from "./output.js";
import {
  posOption,
  sheetOption,
  stemsOption,
  thousandsOption,
  vowelPairsOption,
} from "./reading-options.js";

/** The options that `addDataOptions` gives a command. */
export type DataOptions = DatasetOptions;

/** A command's data, with what a manifest and a report must say of them. */
export interface LoadedData {
  readonly dataset: DatasetFile;
  readonly sha256: string;
  readonly credits: string[];
}

/** Adds the options for reading pronunciations from a word list. */
export function addListOptions(command: Command): Command {
  const options = [
    new Option("--profile <file>", "which vowels are long and which onsets are legal"),
    new Option("--word-column <name>", "the column of spellings"),
    new Option("--ipa-column <name>", "the column of pronunciations"),
    new Option("--stress-column <name>", "the column of contours, if the IPA has no stress marks"),
    new Option(
      "--stress-from <edge>",
      "read --stress-column as the stressed syllable's number from this edge",
    ).choices(["left", "right"]),
    vowelPairsOption(),
  ];
  for (const option of options) command.addOption(option.helpGroup(LIST_OPTIONS));
  return command;
}

const LIST_OPTIONS = "Reading word lists:";

/** Adds the options that `loadData` takes. */
export function addDataOptions(command: Command): Command {
  return addReadingOptions(command.addOption(posOption()).addOption(stemsOption()));
}

/** Adds those of them that say how to read a file, and not which of its words to take. */
export function addReadingOptions(command: Command): Command {
  return addListOptions(command)
    .addOption(
      new Option("--count-column <name>", "the column of counts, or none").helpGroup(LIST_OPTIONS),
    )
    .addOption(thousandsOption().helpGroup(LIST_OPTIONS))
    .addOption(sheetOption().helpGroup(LIST_OPTIONS))
    .addOption(
      new Option(
        "--language <name>",
        "the rows to take from a list of several languages, or all",
      ).helpGroup(LIST_OPTIONS),
    )
    .addOption(
      new Option("--stress-detail <detail>", "what the data's stress marks record").choices([
        "full",
        "binary",
        "main",
      ]),
    );
}

/** Of a command's flags, those that `addListOptions` added. */
export function listOptions(
  flags: DataOptions,
): Pick<
  DataOptions,
  "profile" | "wordColumn" | "ipaColumn" | "stressColumn" | "stressFrom" | "vowelPairs"
> {
  const { profile, wordColumn, ipaColumn, stressColumn, stressFrom, vowelPairs } = flags;
  return { profile, wordColumn, ipaColumn, stressColumn, stressFrom, vowelPairs };
}

/** Of a command's flags, those that `addDataOptions` added. */
export function dataOptions(flags: DataOptions): DataOptions {
  const { countColumn, thousands, sheet, language, stressDetail, pos, stems } = flags;
  const reading = { countColumn, thousands, sheet, language, stressDetail };
  return { ...listOptions(flags), ...reading, pos, stems };
}

/** Reads a bundled table by its name, or a file, and prints what the reader left out. */
export async function loadData(nameOrPath: string, flags: DataOptions = {}): Promise<LoadedData> {
  const table = TABLES.find(({ name }) => name === nameOrPath.toLowerCase());
  if (!table && !/[./\\]/.test(nameOrPath) && !existsSync(nameOrPath)) {
    const names = TABLES.map(({ name }) => name);
    throw unknownName("file or bundled table", nameOrPath, names);
  }
  const { readDataset } = await import("@ictus/corpus");
  const path = table ? fileURLToPath(table.url) : nameOrPath;
  const dataset = await readDataset(path, dataOptions(flags));
  for (const text of dataset.notes) note(text.replace(path, nameOrPath));
  const credits = dataset.provenance.flatMap(([fact, value]) => (fact === "credit" ? [value] : []));
  return { dataset, sha256: dataset.sha256, credits };
}

/** Reads several datasets. Those that would have one name go by their folders too. */
export async function loadSeveral(
  paths: readonly string[],
  flags: DataOptions,
): Promise<LoadedData[]> {
  const loaded: LoadedData[] = [];
  for (const path of paths) loaded.push(await loadData(path, flags));
  return loaded.map((own, i) => {
    const isShared = loaded.some(
      (other) => other !== own && other.dataset.name === own.dataset.name,
    );
    const name = resolve(paths[i]).split(sep).slice(-2).join("/");
    return isShared ? { ...own, dataset: { ...own.dataset, name } } : own;
  });
}
