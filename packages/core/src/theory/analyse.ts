// A slip in a user's theory must be named, or it would pass for a stress system.
import { InputError } from "../errors.js";
import type { Contour } from "../words/contour.js";
import { formatWord, type Word } from "../words/word.js";
import { formatGrammar } from "./notation.js";
import type { Grammar, Parse, Theory } from "./theory.js";

/** `theory.parse`, with a clear error if the theory fails or gives something that is no contour. */
export function analyse(theory: Theory, grammar: Grammar, word: Word): Parse {
  const parse = tryParse(theory, grammar, word);
  if (parse.stress !== null) checkStress(theory, grammar, word, parse.stress);
  return parse;
}

export function tryParse(
  theory: Theory,
  grammar: Grammar,
  word: Word,
  monosyllables?: boolean,
): Parse {
  let parse: Parse | undefined;
  try {
    parse =
      monosyllables && word.length === 1 && theory.parseMonosyllable
        ? theory.parseMonosyllable(grammar, word)
        : theory.parse(grammar, word);
  } catch (error) {
    throw theoryFault(theory, grammar, word, `it threw ${error}`);
  }
  if (parse) return parse;
  throw theoryFault(
    theory,
    grammar,
    word,
    "it returned nothing; for no parse, return { stress: null }",
  );
}

const CONTOURS = { full: /^[012]+$/, binary: /^[01]+$/, main: /^[01]+$/ };

export function checkStress(
  theory: Theory,
  grammar: Grammar,
  word: Word,
  stress: unknown,
): Contour {
  const fits = typeof stress === "string" && stress.length === word.length;
  if (fits && CONTOURS[theory.detail].test(stress)) return stress;
  const digits = theory.detail === "full" ? "0, 1 or 2" : "0 or 1";
  const wanted = `null or a string with ${digits} for each syllable`;
  throw theoryFault(
    theory,
    grammar,
    word,
    `its stress is ${JSON.stringify(stress)}, not ${wanted}`,
  );
}

function theoryFault(theory: Theory, grammar: Grammar, word: Word, cause: string): InputError {
  const place = `${formatWord(word)} with the grammar ${formatGrammar(theory, grammar)}`;
  return new InputError(`The theory ${theory.name} failed on ${place}: ${cause}.`);
}
