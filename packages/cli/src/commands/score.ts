import {
  type Amount,
  type Dataset,
  findExceptions,
  formatWord,
  type GrammarScore,
  gatherEvidence,
  grammarSpace,
  scoreGrammars,
  type Theory,
} from "@ictus/core";
import { describeGrammar, loadTheory } from "@ictus/typology";
import { type Command, Option } from "commander";
import { counts, noteComparison } from "../corpus-output.js";
import { addDataOptions, type DataOptions, loadData } from "../data.js";
import {
  examples,
  type Format,
  formatOption,
  numberOption,
  once,
  readGrammar,
  theoryOption,
} from "../options.js";
import { count, note, percent, printRows } from "../output.js";

interface Flags extends DataOptions {
  readonly theory: string;
  readonly grammar?: string;
  readonly exceptions?: string;
  readonly ties?: boolean;
  readonly top?: number;
  readonly format: Format;
}

const COLUMNS = [
  "grammar",
  "tokens",
  "types",
  "better_by_tokens",
  "better_by_types",
  "tie",
  "tied",
] as const;

export function register(program: Command): void {
  const command = program
    .command("score")
    .description("rank a theory's grammars by the share of the data that each accounts for")
    .argument("<data>", "a bundled table, a built corpus, an IPA word list or Pearl's counts")
    .addOption(theoryOption())
    .addOption(
      new Option("--grammar <grammar>", "only this grammar's row")
        .argParser(once("--grammar"))
        .conflicts("ties"),
    )
    .addOption(
      new Option("--exceptions <grammar>", "list the words that this grammar gets wrong")
        .argParser(once("--exceptions"))
        .conflicts(["grammar", "ties"]),
    )
    .option("--ties", "one row, described in words, for grammars that the data cannot tell apart")
    .addOption(numberOption("--top <n>", "only the first rows", { min: 1, integer: true }))
    .addOption(formatOption());
  addDataOptions(command)
    .addHelpText(
      "after",
      examples(
        "ictus score english-child-directed --theory halle-vergnaud --grammar english",
        "ictus score english-child-directed --theory halle-vergnaud --exceptions english --top 20",
        "ictus score pl.tsv --ties --top 5",
      ),
    )
    .action(run);
}

async function run(data: string, flags: Flags): Promise<void> {
  const theory = await loadTheory(flags.theory);
  const space = grammarSpace(theory);
  const named = flags.exceptions ?? flags.grammar;
  const code = named === undefined ? undefined : space.encode(readGrammar(theory, named));
  const { dataset } = await loadData(data, flags);
  const scores = scoreGrammars(gatherEvidence(theory, dataset));
  const own = scores.grammars.find((score) => score.code === code);
  const describe = (score: GrammarScore): string =>
    describeGrammar(theory, space.decode(score.code), scores.detail);

  if (own && flags.exceptions !== undefined) await printExceptions(theory, dataset, own, flags);
  else {
    const all = scores.grammars.filter(({ tie }, i, all) => !flags.ties || tie !== all[i - 1]?.tie);
    const described = own !== undefined || flags.ties;
    const rows = (own ? [own] : all).slice(0, flags.top).map((score) => ({
      ...score,
      better_by_tokens: score.betterByTokens,
      better_by_types: score.betterByTypes,
      description: described ? describe(score) : null,
    }));
    await printRows(described ? [...COLUMNS, "description"] : COLUMNS, rows, flags.format);
  }

  noteComparison(scores);
  note(`No grammar can pass ${shares(scores.ceiling)}, with one contour for each word shape.`);
  const [best] = scores.grammars;
  if (best.tokens === 0) return note("No grammar accounts for any word.");
  const level = scores.grammars.filter((s) => s.tokens === best.tokens && s.types === best.types);
  note(`Best: ${describe(best)}, with ${shares(best)}.`);
  note(
    best.tied > 1
      ? `The data cannot tell its ${count(best.tied)} grammars apart. The simplest is ${best.grammar}.`
      : `Its grammar is ${best.grammar}.`,
  );
  if (level.length > best.tied) {
    note(`Grammars that score the same on other words: ${count(level.length - best.tied)}.`);
  }
}

async function printExceptions(
  theory: Theory,
  dataset: Dataset,
  score: GrammarScore,
  { top, format }: Flags,
): Promise<void> {
  const grammar = grammarSpace(theory).decode(score.code);
  const { words, total, kinds } = findExceptions(theory, dataset, grammar);
  const rows = words.slice(0, top).map((exception) => ({
    ...exception,
    word: exception.spelling ?? formatWord(exception.word),
    rimes: formatWord(exception.word),
    stress: exception.contour,
  }));
  await printRows(
    ["word", "rimes", "stress", "predicted", "kind", "tokens", "types"],
    rows,
    format,
  );
  note(`${score.grammar} accounts for ${shares(score)}. Its exceptions are ${counts(total)}.`);
  for (const kind of kinds) if (kind.types > 0) note(`  ${kind.kind}: ${shares(kind)}`);
}

function shares({ tokens, types }: Amount): string {
  return `${percent(tokens)} of tokens and ${percent(types)} of types`;
}
