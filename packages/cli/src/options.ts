import { type NumberRange, parseLengths, readNumber } from "@ictus/core";
import { Option } from "commander";

/** How rows are printed. */
export type Format = "table" | "csv" | "json";

/** The `--format` option that every command has. */
export function formatOption(): Option {
  return new Option("--format <format>", "how to print the rows")
    .choices(["table", "csv", "json"])
    .default("table");
}

/** The `--theory` option. */
export function theoryOption(): Option {
  return new Option(
    "--theory <theory>",
    "dresher-kaye, halle-vergnaud, or the path of your own module",
  ).default("dresher-kaye");
}

/** An option whose value is a number in a range. */
export function numberOption(flags: string, description: string, range: NumberRange): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => readNumber(option.long ?? flags, text, range));
}

/** Gathers the values of an option that may be given several times. */
export function collect(value: string, before: readonly string[] = []): string[] {
  return [...before, value];
}

/** The examples at the foot of a command's help. */
export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

/** The `--lengths` option. */
export function lengthsOption(): Option {
  return new Option("--lengths <lengths>", "word lengths in syllables (default: 3-6)").argParser(
    parseLengths,
  );
}

/** The `--attestation` option. */
export function attestationOption(): Option {
  const description =
    'typological data, as "ictus attest" reads them (default: the bundled result)';
  return new Option("--attestation <database>", description);
}
