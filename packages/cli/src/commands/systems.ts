import { enumerateSystems, loadTheory, systemRows } from "@ictus/typology";
import type { Command } from "commander";
import { examples, type Format, formatOption, lengthsOption, theoryOption } from "../options.js";
import { count, note, printRows } from "../output.js";

interface Flags {
  readonly theory: string;
  readonly lengths?: number[];
  readonly format: Format;
}

export function register(program: Command): void {
  program
    .command("systems")
    .description("list the stress systems that a theory allows")
    .addOption(theoryOption())
    .addOption(lengthsOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        "ictus systems",
        "ictus systems --lengths 2-6 --format csv",
        "ictus systems --theory halle-vergnaud",
      ),
    )
    .action(async ({ theory, lengths, format }: Flags): Promise<void> => {
      const { systems, predictions } = enumerateSystems(await loadTheory(theory), lengths);
      await printRows(
        ["system", "grammars", "grammar", "description"],
        systemRows(systems),
        format,
      );
      note(
        `${count(systems.length)} systems from ${count(predictions.space.codes.length)} grammars, ` +
          `on ${count(predictions.table.words.length)} words.`,
      );
    });
}
