import { mergeComparisons, mergeShards } from "@ictus/typology";
import { isComparison } from "@ictus/typology/internal";
import type { Command } from "commander";
import { printComparison } from "../comparison-output.js";
import { finishFolder } from "../finish-folder.js";
import { examples, type Format, formatOption } from "../options.js";
import { printResults } from "../results-output.js";

interface Flags {
  readonly out: string;
  readonly format: Format;
}

export function register(program: Command): void {
  program
    .command("merge")
    .description("put the shards of an experiment together")
    .argument("<folders...>", "each shard's --out folder")
    .requiredOption("--out <folder>", "where the whole result goes")
    .addOption(formatOption())
    .addHelpText("after", examples("ictus merge shards/* --out results"))
    .action(async (folders: string[], flags: Flags): Promise<void> => {
      const merge = isComparison(folders[0]) ? mergeComparisons : mergeShards;
      const results = await merge(folders, flags.out);
      await ("parts" in results ? printComparison(results, flags) : printResults(results, flags));
      await finishFolder(flags.out, results);
    });
}
