import { createHash } from "node:crypto";
import {
  allWords,
  type Contour,
  formatGrammar,
  formatWord,
  type GrammarCode,
  type Predictions,
  predict,
  simplestFirst,
  type Theory,
} from "@ictus/core";
import { describeSystem } from "./describe.js";

/** The word lengths of Jarosz & Nazarov (2019). */
export const DEFAULT_LENGTHS: readonly number[] = [3, 4, 5, 6];

/** A stress system: a map from words to contours, which several grammars may share. */
export interface System {
  /** A hash of that map alone. */
  readonly id: string;
  /** Its grammars, simplest first: the fewest parameters on. */
  readonly codes: readonly GrammarCode[];
  /** The simplest grammar, written out. */
  readonly grammar: string;
  /** The pattern in a phonologist's words. */
  readonly description: string;
}

/** Every stress system that a theory allows on words of some lengths. */
export interface Typology {
  readonly theory: Theory;
  readonly lengths: readonly number[];
  /** The words, and what each grammar does with them. */
  readonly predictions: Predictions;
  /** The words, written out. */
  readonly shapes: readonly string[];
  /** Those with the most grammars first, then by id. */
  readonly systems: readonly System[];
}

/** Finds a theory's stress systems on all words over V, VC and VV of the given lengths. */
export function enumerateSystems(
  theory: Theory,
  lengths: readonly number[] = DEFAULT_LENGTHS,
): Typology {
  const words = allWords(lengths);
  const predictions = predict(theory, words);
  const { space, table } = predictions;
  const groups = table.rows.map((): GrammarCode[] => []);
  for (const code of space.codes) groups[table.rowOf[code]].push(code);

  const shapes = words.map(formatWord);
  const hash = createHash("sha256").update(shapes.join());
  const systems = groups.map((codes): System => {
    codes.sort(simplestFirst);
    const grammar = space.decode(codes[0]);
    const contours = (): (Contour | null)[] =>
      words.map((_, w) => predictions.contour(codes[0], w));
    let description: string | undefined;
    return {
      // The letter keeps a spreadsheet from reading the id as a number.
      id: `s${hash.copy().update(contours().join()).digest("hex").slice(0, 12)}`,
      codes,
      grammar: formatGrammar(theory, grammar),
      get description(): string {
        description ??= describeSystem(theory, grammar, words, contours());
        return description;
      },
    };
  });
  systems.sort((a, b) => b.codes.length - a.codes.length || (a.id < b.id ? -1 : 1));
  return {
    theory,
    lengths: [...new Set(words.map(({ length }) => length))],
    predictions,
    shapes,
    systems,
  };
}

/** A system's contour for each of the typology's words; null where it has no parse. */
export function systemContours({ predictions }: Typology, system: System): (Contour | null)[] {
  return predictions.table.words.map((_, w) => predictions.contour(system.codes[0], w));
}
