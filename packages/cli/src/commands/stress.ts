import {
  findTheory,
  formatStructure,
  formatWord,
  type Grammar,
  parseGrammar,
  parseWord,
  type Theory,
  type Word,
  weightLetters,
} from "@ictus/core";
import type { Command } from "commander";
import { examples, type Format, formatOption, theoryOption } from "../options.js";
import { printRows } from "../output.js";

interface Flags {
  readonly grammar: string;
  readonly theory: string;
  readonly format: Format;
}

/** A word to stress. A real word also has syllables, and the stress that it is said with. */
interface Entry {
  readonly rimes: Word;
  readonly syllables?: readonly string[];
  readonly stress?: string;
}

const COLUMNS = [
  "word",
  "syllables",
  "rimes",
  "weights",
  "extrametrical",
  "structure",
  "stress",
  "spoken",
  "no_parse",
] as const;

type Steps = Record<(typeof COLUMNS)[number], string | null>;

const SHAPE = /\.|^c*v+c*$/i;

export function register(program: Command): void {
  program
    .command("stress")
    .description("show how a grammar foots and stresses words")
    .argument("<words...>", "shapes such as V.VC.VV, or English words to look up")
    .requiredOption(
      "--grammar <grammar>",
      'a comma list of parameter values, or "none" or "english"',
    )
    .addOption(theoryOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        "ictus stress V.V.V.V V.VV.V.V --grammar Bounded,Trochee,QS,XMetrical",
        "ictus stress octopus giraffe --theory halle-vergnaud --grammar english",
      ),
    )
    .action(run);
}

async function run(words: string[], flags: Flags): Promise<void> {
  // The other packages take longer to load than a shape takes to stress.
  const theory = /[./\\]/.test(flags.theory)
    ? await (await import("@ictus/typology")).loadTheory(flags.theory)
    : findTheory(flags.theory);
  const grammar = parseGrammar(theory, flags.grammar);
  const rows: Steps[] = [];
  for (const word of words) {
    const entry = SHAPE.test(word) ? { rimes: parseWord(word) } : await lookUp(word);
    rows.push(steps(theory, grammar, word, entry));
  }
  await printRows(COLUMNS, rows, flags.format);
}

async function lookUp(word: string): Promise<Entry> {
  return { rimes: parseWord(word) };
}

function steps(theory: Theory, grammar: Grammar, word: string, entry: Entry): Steps {
  const { rimes } = entry;
  const parse = theory.parse(grammar, rimes);
  const { extrametrical } = parse;
  return {
    word,
    syllables: entry.syllables?.join(" . ") ?? null,
    rimes: formatWord(rimes),
    weights: weightLetters(rimes, parse).join(" "),
    extrametrical: extrametrical === undefined ? null : extrametrical === 0 ? "first" : "last",
    structure: formatStructure(rimes, parse),
    stress: parse.stress,
    spoken: entry.stress ?? null,
    no_parse: parse.reason ?? null,
  };
}
