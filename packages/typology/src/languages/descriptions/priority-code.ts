// Bailey's Syllable Priority Codes: `23/3R` is "the second syllable from the right if it is heavy,
// or the third if that is, and otherwise the third".
import type { Contour } from "@ictus/core";
import { type StressDescription, type StressPattern, settled } from "../language.js";

/** A term's syllables in a word of some length, best first, counted from the code's edge from 0. */
type Term = (length: number) => number[];

/** The part of a code that holds for words of some lengths. */
interface Case {
  /** From the heaviest weight to the lightest. */
  readonly terms: readonly Term[];
  /** Whether the last term asks for a syllable that has secondary stress. */
  readonly secondary: boolean;
  readonly fromLeft: boolean;
  /** The word lengths that it is for. Without any, it is for those that no other case names. */
  readonly lengths: readonly [shortest: number, longest: number] | undefined;
}

/** The most characters that a code may have. */
export const MAX_CODE_LENGTH = 200;

const CASE = /^([\d./]+)(@s)?([lr])(?:\((?:all|(\d\d?)(?:([+-])|-(\d\d?))?)\))?$/;

/**
 * Describes a language by its code, or by one for long words and one for `short` ones. A code with
 * a mark that we do not know is not guessed at.
 */
export function describeByCode(long: string, short: string = ""): StressDescription {
  const code = [...new Set([long, short])].filter(Boolean).join(", ");
  if (long && short && long !== short && !/\(\s*\d/.test(code)) {
    return settled("not-understood", `neither ${long} nor ${short} says which words are short`);
  }
  if (code === "") return settled("no-data", "no code");
  if (/^lexical *(\(all\))?$/i.test(code)) return settled("lexical");
  const pattern = codePattern(code);
  if (!pattern) {
    const mark = /@(?!s)[a-z]\d?/i.exec(code)?.[0];
    return settled("not-understood", mark ? `the mark ${mark} in ${code}` : `the code ${code}`);
  }
  return pattern;
}

/** A code as a rule for main stress, or nothing if it is not understood. */
export function codePattern(code: string): StressPattern | undefined {
  // A word processor turns dots into an ellipsis, and a hyphen into a dash.
  const plain = code
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/…|\.\.\./g, "..")
    .replace(/[–−]/g, "-");
  const cases = plain.split(/[,;]|(?<=\))(?=\d)/).map(readCase);
  if (!cases.every((each) => each !== undefined)) return undefined;
  const asksSecondary = cases.some(({ secondary }) => secondary);
  return {
    kind: "pattern",
    weights: Math.max(...cases.map(({ terms }) => terms.length)),
    detail: asksSecondary ? "full" : "main",
    unsaid: asksSecondary
      ? "@s depends on secondary stress, which the code does not give"
      : undefined,
    contours(weights: readonly number[]): Contour[] {
      const { length } = weights;
      const named = cases.filter(({ lengths: l }) => l && length >= l[0] && length <= l[1]);
      const holding = named.length > 0 ? named : cases.filter(({ lengths }) => !lengths);
      // Main stress is on one of the places, and no better place has any stress.
      const contours = holding.flatMap((each) =>
        candidates(each, weights).flatMap((main, rank, places) => {
          const digits = (i: number): string[] =>
            i === main
              ? ["1"]
              : asksSecondary && !places.slice(0, rank).includes(i)
                ? ["0", "2"]
                : ["0"];
          return weights.reduce(
            (starts, _, i) => starts.flatMap((start) => digits(i).map((digit) => start + digit)),
            [""],
          );
        }),
      );
      return [...new Set(contours)];
    },
  };
}

// One syllable, unless @s leaves the choice to secondary stress.
function candidates({ terms, secondary, fromLeft }: Case, weights: readonly number[]): number[] {
  const { length } = weights;
  const fromEdge = (i: number): number => (fromLeft ? i : length - 1 - i);
  for (const [t, term] of terms.entries()) {
    const least = terms.length - 1 - t;
    const places = term(length)
      .filter((i) => i >= 0 && i < length)
      .map(fromEdge)
      .filter((i) => weights[i] >= least);
    if (places.length > 0) return secondary && least === 0 ? places : [places[0]];
  }
  // The word is too short for the last term, and stress goes as far from the edge as it can.
  return [fromEdge(length - 1)];
}

function readCase(text: string): Case | undefined {
  const [, body, secondary, edge, size, sign, upTo = size] = CASE.exec(text) ?? [];
  const terms = body?.split("/").map(readTerm);
  if (!terms?.every((term) => term !== undefined) || +upTo < +size) return undefined;
  return {
    terms,
    secondary: secondary !== undefined,
    fromLeft: edge === "l",
    lengths: size ? [sign === "-" ? 1 : +size, sign === "+" ? Infinity : +upTo] : undefined,
  };
}

function readTerm(text: string): Term | undefined {
  // 9 is the farthest syllable, 8 the next and 7 the one before that.
  const place = (digit: string, length: number): number =>
    +digit >= 7 ? length - 10 + +digit : +digit - 1;
  const [, from, second, penult, to, listed] =
    /^(?:([1-5])(\d)\.\.(\d)([89]))?([1-9]*)$/.exec(text) ?? [];
  if (text === "" || listed === undefined) return undefined;
  if (from && (+second !== +from + 1 || +penult !== +to - 1)) return undefined;
  return (length) => {
    const scan = from
      ? Array.from({ length: place(to, length) - +from + 2 }, (_, i) => +from - 1 + i)
      : [];
    return [...scan, ...[...listed].map((digit) => place(digit, length))];
  };
}
