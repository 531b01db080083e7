import {
  analyse,
  findTheory,
  formatStructure,
  formatWord,
  type Grammar,
  InputError,
  parseWord,
  reduceContour,
  rimeClasses,
  type Theory,
  weightLetters,
} from "@ictus/core";
import type { Syllabified } from "@ictus/corpus";
import type { Command } from "commander";
import {
  examples,
  type Format,
  formatOption,
  once,
  readGrammar,
  theoryOption,
} from "../options.js";
import { printRows } from "../output.js";

interface Flags {
  readonly grammar: string;
  readonly theory: string;
  readonly format: Format;
}

/** A word to stress. A real word also has its syllables, and the contour that it is said with. */
type Entry = Pick<Syllabified, "word"> & Partial<Syllabified>;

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
      once("--grammar"),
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
  const grammar = readGrammar(theory, flags.grammar);
  const lexicon = words.every((word) => SHAPE.test(word))
    ? undefined
    : await (await import("@ictus/corpus")).openLexicon();
  const rows = words.map((text) => {
    const entry = SHAPE.test(text)
      ? { word: parseWord(text) }
      : lexicon?.lookUp(text.toLowerCase());
    if (entry) return steps(theory, grammar, text, entry);
    throw new InputError(
      `"${text}" is not in the English dictionary. Give its shape instead, such as V.VC.VV.`,
    );
  });
  await printRows(COLUMNS, rows, flags.format);
}

function steps(theory: Theory, grammar: Grammar, word: string, entry: Entry): Steps {
  const rimes = entry.word;
  const parse = analyse(theory, grammar, rimes);
  const { extrametrical } = parse;
  return {
    word,
    syllables: entry.syllables ?? null,
    rimes: formatWord(rimeClasses(rimes)),
    weights: weightLetters(rimes, parse).join(" "),
    extrametrical: extrametrical === undefined ? null : extrametrical === 0 ? "first" : "last",
    structure: formatStructure(rimes, parse),
    stress: parse.stress,
    spoken: entry.contour ? reduceContour(entry.contour, theory.detail) : null,
    no_parse: parse.reason ?? null,
  };
}
