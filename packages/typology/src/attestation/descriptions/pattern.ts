import { commonDetail, formatWord, type Rime, type StressDetail } from "@ictus/core";
import type { Typology } from "../../systems/enumerate.js";
import {
  type Finding,
  LANGUAGE_STATUSES,
  type LanguageStatus,
  type StressDescription,
} from "../language.js";
import { compare, incomparable, remarks, type Verdict } from "./compare.js";

/** A rule that stresses strings of syllable weights, such as an acceptor. */
export interface StressPattern {
  /** How many weights it tells apart: 1 if it is blind to weight. */
  readonly weights: number;
  readonly detail: "full" | "main";
  /** What it leaves open, if it stands for a class of patterns. */
  readonly unsaid?: string | undefined;
  /** What it says of a word whose syllables have these weights, from 0 for the lightest. */
  verdict(weights: readonly number[], detail: StressDetail): Verdict;
}

type Weigh = (rime: Rime) => number;

// The sources say "heavy" without saying whether a closed syllable is, so both are tried.
const READINGS: readonly Weigh[] = [
  ({ long }) => Number(long),
  ({ long, coda }) => Number(long || coda > 0),
];
const STRENGTH = Object.keys(LANGUAGE_STATUSES);

/** Describes a language by a pattern, which is run on every word of a typology. */
export function describeByPattern(pattern: StressPattern): StressDescription {
  return (typology: Typology): Finding => {
    const status = pattern.weights > 2 ? "more-weights" : undefined;
    if (incomparable(pattern.detail, typology.theory.detail)) {
      return { status: status ?? "incomparable", systems: [] };
    }
    const findings = (pattern.weights > 1 ? READINGS : [(): number => 0])
      .map((weigh) => match(typology, pattern, weigh))
      .sort(
        (a, b) =>
          STRENGTH.indexOf(a.status) - STRENGTH.indexOf(b.status) ||
          (a.misses ?? 0) - (b.misses ?? 0),
      );
    const [best] = findings;
    if (status) {
      const note = remarks(`${pattern.weights} weights, compared on the lightest two`, best.note);
      const nearest = best.nearest ?? best.systems[0];
      return {
        ...best,
        status,
        systems: [],
        nearest,
        misses: nearest ? (best.misses ?? 0) : undefined,
        note,
      };
    }
    const systems = findings.flatMap((each) => (each.status === best.status ? each.systems : []));
    return { ...best, systems: [...new Set(systems)] };
  };
}

function match(typology: Typology, pattern: StressPattern, weigh: Weigh): Finding {
  const { table } = typology.predictions;
  const detail = commonDetail(pattern.detail, table.detail);
  const known = new Map<number, Verdict>();
  const verdicts = table.words.map((word) => {
    const key = word.reduce((bits, rime) => 2 * bits + weigh(rime), 1);
    if (!known.has(key)) known.set(key, pattern.verdict(word.map(weigh), detail));
    return known.get(key) as Verdict;
  });
  const words = verdicts.map((_, w) => w);
  const silent = words.filter((w) => verdicts[w].contours.length === 0);
  const several = words.filter((w) => verdicts[w].contours.length > 1);
  if (silent.length === words.length) {
    return { status: "no-data", systems: [], note: "no contour for any word of these lengths" };
  }
  const share = (some: readonly number[]): string =>
    `${some.length} of ${words.length} words, such as ${formatWord(table.words[some[0]])}`;
  const coarser = detail !== table.detail;
  const note = (gaps: boolean): string | undefined =>
    remarks(
      pattern.unsaid ?? (several.length > 0 && `several contours for ${share(several)}`),
      gaps && `no contour for ${share(silent)}`,
      coarser && "compared on main stress only",
    );

  const { fitting, failure } = compare(table, typology.systems, verdicts.entries(), detail);
  if (failure) return { ...failure, note: note(silent.length > 0) };
  // A system that has no parse for just the words that the pattern rejects is an exact match.
  const exact = fitting.filter(({ codes }) =>
    silent.every((w) => typology.predictions.contour(codes[0], w) === null),
  );
  let status: LanguageStatus = coarser ? "main-stress-only" : "attested";
  if (exact.length === 0) status = "partial";
  if (several.length > 0) status = "variable";
  if (pattern.unsaid) status = "compatible";
  const isExact = exact.length > 0 && several.length === 0;
  const systems = (isExact ? exact : fitting).map(({ id }) => id);
  return { status, systems, note: note(!isExact && silent.length > 0) };
}
