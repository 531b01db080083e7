// Options that every reader of tables or of IPA has.
import { Option } from "commander";

/** The `--sheet` option. */
export function sheetOption(): Option {
  return new Option("--sheet <name>", "the sheet to read, in a workbook that has several");
}

/** The `--thousands` option. */
export function thousandsOption(): Option {
  const description = "the mark between the thousands of a count, where 1.200 could be a fraction";
  return new Option("--thousands <mark>", description).choices(["dot", "comma"]);
}

/** The `--vowel-pairs` option. */
export function vowelPairsOption(): Option {
  return new Option(
    "--vowel-pairs <pairs>",
    'whether vowels with no mark between them are "one" syllable or "two"; or those that are one: ' +
      "doubled,closing,ie",
  ).argParser((text) => {
    const word = text.trim().toLowerCase();
    return word === "one" || word === "two" ? word : text.trim().split(/[\s,]+/);
  });
}
