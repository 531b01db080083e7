import { countWords } from "@ictus/corpus/transcripts";
import type { Command } from "commander";
import { examples, type Format, formatOption } from "../options.js";
import { printRows } from "../output.js";
import {
  addTranscriptOptions,
  countOptions,
  noteCounts,
  type TranscriptFlags,
} from "../transcript-options.js";

/** Adds `ictus corpus words`. */
export function registerWords(corpus: Command): void {
  const command = corpus
    .command("words")
    .description("count the words said in transcripts, before any dictionary")
    .argument(
      "<paths...>",
      "CHAT, TalkBank XML, CoNLL-U, text, or tables such as childes-db's; folders; zip files",
    );
  addTranscriptOptions(command)
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        "ictus corpus words examples/playtime.cha",
        "ictus corpus words Brent.zip --speakers MOT --age 9-12 --format csv > words.csv",
        "ictus corpus words Brent --skip-unchecked",
      ),
    )
    .addHelpText(
      "after",
      "\nExit status: 0 all was read, 1 no result, 2 damaged input left it incomplete.",
    )
    .action(async (paths: string[], flags: TranscriptFlags & { format: Format }) => {
      const counts = await countWords(paths, { ...countOptions(flags), lexicon: false });
      const rows = Array.from(counts.words, ([word, count]) => ({ word, count }));
      await printRows(["word", "count"], rows, flags.format);
      noteCounts(counts);
    });
}
