import {
  type Amount,
  type AnyTheory,
  type Dataset,
  findExceptions,
  formatGrammar,
  formatWord,
  type GrammarScore,
  InputError,
  parseGrammar,
  type Scores,
  scoreTheories,
} from "@ictus/core";
import { count, fitsPoorly, hasConstraints, percent } from "@ictus/core/internal";
import { describeGrammar } from "@ictus/typology/internal";
import { type Command, Option } from "commander";
import { counts, noteComparison } from "../corpus-output.js";
import { addDataOptions, type DataOptions, loadData } from "../data.js";
import { examples, type Format, formatOption, numberOption, once } from "../options.js";
import { note, printRows } from "../output.js";
import {
  addTheoryOptions,
  readGrammar,
  type TheorySettings,
  theoriesOption,
  theoryFrom,
} from "../theory-options.js";

interface Flags extends DataOptions, TheorySettings {
  readonly theory?: readonly string[];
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
    .argument("<data>", "a bundled table, a built corpus, an IPA word list or Pearl's counts");
  addTheoryOptions(command, theoriesOption("dresher-kaye"))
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
    .addOption(
      numberOption("--top <n>", "only each theory's first rows (default: all, or 10 rankings)", {
        min: 1,
        integer: true,
      }),
    )
    .addOption(formatOption());
  addDataOptions(command)
    .addHelpText(
      "after",
      examples(
        "ictus score english-child-directed --theory halle-vergnaud --grammar english",
        "ictus score english-child-directed --theory halle-vergnaud --exceptions english --top 20",
        "ictus score pl.tsv --ties --top 5",
        "ictus score la.tsv --theory hayes --theory tesar-smolensky --top 1",
      ),
    )
    .action(run);
}

async function run(data: string, flags: Flags): Promise<void> {
  const theories = await loadTheories(flags);
  const named = flags.exceptions ?? flags.grammar;
  if (flags.exceptions !== undefined && theories.length > 1)
    throw new InputError("--exceptions is for one theory at a time.");
  const texts = theories.map((theory) =>
    named === undefined ? undefined : formatGrammar(theory, readGrammar(theory, named)),
  );
  const { dataset } = await loadData(data, flags);
  const options = named === undefined ? { top: flags.top } : { include: [named] };
  const all = scoreTheories(theories, dataset, options);

  const listed = all.map(({ grammars }, t) =>
    grammars.filter(({ grammar, tie }, i) =>
      named === undefined ? !flags.ties || tie !== grammars[i - 1]?.tie : grammar === texts[t],
    ),
  );
  if (flags.exceptions !== undefined)
    await printExceptions(theories[0], dataset, listed[0][0], flags);
  else {
    const described = named !== undefined || flags.ties;
    const rows = listed.flatMap((scores, t) =>
      scores.slice(0, flags.top).map((score) => ({
        ...score,
        theory: theories[t].name,
        better_by_tokens: score.betterByTokens,
        better_by_types: score.betterByTypes,
        description: described ? describe(theories[t], score, all[t]) : null,
      })),
    );
    rows.sort((a, b) => b.tokens - a.tokens || b.types - a.types);
    await printRows(
      [
        ...(theories.length > 1 ? (["theory"] as const) : []),
        ...COLUMNS,
        ...(described ? (["description"] as const) : []),
      ],
      rows,
      flags.format,
    );
  }

  noteComparison(all[0]);
  note(`No grammar can pass ${shares(all[0].ceiling)}, with one contour for each word shape.`);
  for (const [t, theory] of theories.entries()) {
    if (theories.length > 1) note(`\n${theory.name}:`);
    if (!(hasConstraints(theory) && theory.model === "hg")) noteBest(theory, all[t]);
  }
}

// The settings of a constraint theory are for those among them that have constraints.
async function loadTheories({
  theory: references = ["dresher-kaye"],
  model,
  heavy,
}: Flags): Promise<AnyTheory[]> {
  const plain = await Promise.all(references.map((theory) => theoryFrom({ theory })));
  const twice = plain.find(({ name }, t) => plain.findIndex((other) => other.name === name) < t);
  if (twice) throw new InputError(`The theory ${twice.name} is given twice.`);
  const takes = (t: number): boolean => hasConstraints(plain[t]) || !plain.some(hasConstraints);
  return Promise.all(
    references.map((theory, t) => (takes(t) ? theoryFrom({ theory, model, heavy }) : plain[t])),
  );
}

function describe(theory: AnyTheory, { grammar }: GrammarScore, { detail }: Scores): string {
  return describeGrammar(theory, parseGrammar(theory, grammar), detail);
}

// How many of a tie's grammars are put into words, to show what the data leave open.
const DESCRIBED = 24;

function noteBest(theory: AnyTheory, scores: Scores): void {
  const [best] = scores.grammars;
  if (scores.search === "cut short")
    note("The search was cut short, so a better ranking may exist.");
  if (scores.search === "best")
    note(
      "These rankings are proved the best. Rankings that account for the same words are one row.",
    );
  if (best.tokens === 0) {
    note("No grammar accounts for any word.");
    return;
  }
  const pattern = describe(theory, best, scores);
  note(
    fitsPoorly(scores)
      ? `No grammar of ${theory.name} fits these data. The least bad has only ${shares(best)}: ${pattern}.`
      : `Best: ${pattern}, with ${shares(best)}.`,
  );
  note(
    best.tied > 1
      ? `The data cannot tell its ${count(best.tied)} grammars apart. The simplest is ${best.grammar}.`
      : `Its grammar is ${best.grammar}.`,
  );
  const tried = scores.grammars
    .slice(0, best.tied)
    .filter((_, i) => i % Math.ceil(best.tied / DESCRIBED) === 0);
  const mainStress = (text: string): string => text.split(";")[0];
  const rules = new Set(tried.map((score) => mainStress(describe(theory, score, scores))));
  rules.delete(mainStress(pattern));
  if (rules.size > 0)
    note(`On other words, some of them would give: ${[...rules].slice(0, 3).join("; or ")}.`);
  const level = scores.grammars.filter((s) => s.tokens === best.tokens && s.types === best.types);
  if (level.length > best.tied)
    note(`Grammars that score the same on other words: ${count(level.length - best.tied)}.`);
}

async function printExceptions(
  theory: AnyTheory,
  dataset: Dataset,
  score: GrammarScore,
  { top, format }: Flags,
): Promise<void> {
  const grammar = parseGrammar(theory, score.grammar);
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
