import { resolve } from "node:path";
import { InputError, unknownName } from "@ictus/core";
import { TABLES } from "@ictus/corpora";
import type { Corpus, LexiconOptions, Summary } from "@ictus/corpus";
import { type Command, Option } from "commander";
import { addListOptions, listOptions } from "../data.js";
import { collect, examples, type Format, formatOption } from "../options.js";
import { alignRows, count, counted, note, printRows } from "../output.js";
import {
  addTranscriptOptions,
  countOptions,
  noteCounts,
  type TranscriptFlags,
} from "../transcript-options.js";

interface Flags extends TranscriptFlags, LexiconOptions {
  readonly recipe?: string;
  readonly out?: string;
  readonly shapes?: string;
  readonly force?: boolean;
  readonly show: "words" | "shapes" | "summary" | "missing";
  readonly format: Format;
}

const SUMMARY_COLUMNS = ["syllables", "stress", "tokens", "types", "example"] as const;
const MISSING_SHOWN = 15;

/** Adds `ictus corpus build`. */
export function registerBuild(corpus: Command): void {
  const command = corpus
    .command("build")
    .description("syllabify, stress and count the words of transcripts")
    .argument("<paths...>", "transcripts, folders or zip files; with --recipe, your downloads");
  addTranscriptOptions(command)
    .option("--dictionary <file>", "in CMUdict's format or in IPA (default: CMUdict 0.7a)")
    .option(
      "--overrides <file>",
      "your own pronunciations, which come before the dictionary's; may be repeated",
      collect,
    )
    .option("--no-derive", "plain look-up, without the rules of English and the supplement")
    .option("--recipe <name>", `rebuild ${TABLES.map(({ name }) => name).join(" or ")}`)
    .option("--out <file>", "save the corpus as CSV, with its provenance")
    .option("--shapes <file>", "save the counts of word shapes alone, with no words")
    .option("--force", "replace files that exist")
    .addOption(
      new Option("--show <rows>", "what to print")
        .choices(["words", "shapes", "summary", "missing"])
        .default("words"),
    )
    .addOption(formatOption());
  addListOptions(command)
    .addHelpText(
      "after",
      examples(
        "ictus corpus build Brent.zip --speakers MOT --out brent.csv",
        "ictus corpus build Brent --show missing --format csv",
        "ictus corpus build polish --dictionary pl.tsv --out polish.csv",
        "ictus corpus build --recipe english-child-directed downloads --shapes child.csv",
      ),
    )
    .action(run);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const library = await import("@ictus/corpus");
  const { out, shapes, force, format } = flags;
  if (out !== undefined && shapes !== undefined && resolve(out) === resolve(shapes)) {
    throw new InputError("--out and --shapes must name different files.");
  }
  const inputs = [paths, flags.dictionary ?? [], flags.overrides ?? [], flags.profile ?? []].flat();
  for (const path of [out, shapes]) {
    if (path !== undefined) await library.checkWritable(path, force, inputs);
  }
  const corpus = await build(paths, flags);
  if (out !== undefined) await library.saveText(out, library.formatCorpus(corpus), force);
  if (shapes !== undefined) await library.saveText(shapes, library.formatShapes(corpus), force);
  const summary = library.summarise(corpus);
  await {
    words: () => printRows(library.WORD_COLUMNS, library.wordRows(corpus), format),
    shapes: () => printRows(library.SHAPE_COLUMNS, library.shapeRows(corpus), format),
    summary: () => printRows(SUMMARY_COLUMNS, summary.contours, format),
    missing: () => printRows(["word", "count"], corpus.missing, format),
  }[flags.show]();
  if (flags.show === "words" && format === "table") {
    note(`\n${alignRows(SUMMARY_COLUMNS, summary.contours)}`);
  }
  noteCorpus(corpus, summary);
  for (const path of [out, shapes]) if (path !== undefined) note(`Saved ${path}.`);
  for (const counts of corpus.counts) noteCounts(counts);
}

async function build(paths: string[], flags: Flags): Promise<Corpus> {
  const { buildCorpus, buildRecipe } = await import("@ictus/corpus");
  const selection = countOptions(flags);
  const { dictionary, overrides, derive } = flags;
  const lexicon = { ...listOptions(flags), dictionary, overrides, derive };
  if (flags.recipe === undefined) return buildCorpus(paths, { ...lexicon, ...selection });
  const recipe = TABLES.find(({ name }) => name === flags.recipe?.toLowerCase());
  if (!recipe)
    throw unknownName(
      "recipe",
      flags.recipe,
      TABLES.map(({ name }) => name),
    );
  if (paths.length > 1 || Object.values(selection).some((value) => value !== undefined)) {
    throw new InputError("A recipe chooses its own files and speakers. Give it just one folder.");
  }
  return buildRecipe(recipe, paths[0], lexicon);
}

function noteCorpus({ data, missing, notes }: Corpus, summary: Summary): void {
  const lacking = missing.reduce((sum, word) => sum + word.count, 0);
  const share = (tokens: number): string =>
    `${((100 * tokens) / (summary.tokens + lacking)).toFixed(2)}%`;
  const from = (source: RegExp): string =>
    share(data.reduce((sum, word) => sum + (source.test(word.source) ? word.tokens : 0), 0));
  for (const text of notes) note(text);
  note(
    `The corpus has ${counted(summary.tokens, "token")} of ${counted(summary.types, "word")}. ` +
      `${count(summary.ambiguousShapes)} of its ${count(summary.shapes)} shapes of two or more ` +
      "syllables have several contours.",
  );
  note(
    `Tokens derived by rule: ${from(/\+/)}. Using the model-labelled supplement: ${from(/supplement/)}.`,
  );
  if (missing.length === 0) return;
  const commonest = missing
    .slice(0, MISSING_SHOWN)
    .map((each) => `${each.word} ${count(each.count)}`);
  note(
    `Left out with no pronunciation: ${share(lacking)} of tokens (${count(lacking)}): ` +
      `${commonest.join(", ")}${missing.length > MISSING_SHOWN ? ", …" : "."}\n` +
      "List them with --show missing, and supply them with --overrides.",
  );
}
