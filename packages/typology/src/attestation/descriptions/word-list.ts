import {
  type Contour,
  commonDetail,
  formatWord,
  type PredictionTable,
  predict,
  reduceContour,
  type StressDetail,
  type Word,
} from "@ictus/core";
import type { Typology } from "../../systems/enumerate.js";
import type { Finding, LanguageStatus, StressDescription } from "../language.js";
import { compare, incomparable, oneOf, remarks } from "./compare.js";

/** The words that a source lists for one language. */
export interface WordList {
  /** The contours of each shape, by the shape's index among all that the source lists. */
  readonly contours: ReadonlyMap<number, readonly Contour[]>;
  readonly detail: StressDetail;
  /** How many monosyllables were left out. */
  readonly monosyllables: number;
}

const COMPARED = {
  main: "compared on main stress only",
  binary: "compared on stressed or unstressed only",
  full: undefined,
};

/**
 * Describes languages by lists of words. Their `shapes` are parsed afresh, once for all the lists,
 * since they need not be among the typology's words.
 */
export function describeByWords(
  shapes: readonly Word[],
  lists: readonly WordList[],
): StressDescription[] {
  const tables = new WeakMap<Typology, { table: PredictionTable; own: boolean[] }>();
  return lists.map((list) => (typology) => {
    let parsed = tables.get(typology);
    if (!parsed) {
      const own = new Set(typology.predictions.table.words.map(formatWord));
      const { table } = predict(typology.theory, shapes);
      parsed = { table, own: shapes.map((shape) => own.has(formatWord(shape))) };
      tables.set(typology, parsed);
    }
    return match(typology, parsed.table, parsed.own, list);
  });
}

function match(
  typology: Typology,
  table: PredictionTable,
  own: readonly boolean[],
  list: WordList,
): Finding {
  const leftOut = list.monosyllables > 0 && `monosyllables left out: ${list.monosyllables}`;
  if (list.contours.size === 0) return { status: "no-data", systems: [], note: remarks(leftOut) };
  if (incomparable(list.detail, table.detail)) {
    const hint =
      list.detail === "main" && "if the language has no secondary stress, use --detail full";
    return { status: "incomparable", systems: [], note: remarks(hint) };
  }
  const detail = commonDetail(list.detail, table.detail);
  const verdicts = [...list.contours].map(
    ([w, contours]) =>
      [w, oneOf([...new Set(contours.map((each) => reduceContour(each, detail)))])] as const,
  );
  const several = verdicts.find(([, { contours }]) => contours.length > 1);
  const coarser = detail !== table.detail;
  const note = remarks(
    `word shapes: ${verdicts.length}`,
    several && `several contours for ${formatWord(table.words[several[0]])}`,
    coarser && COMPARED[detail],
    leftOut,
  );
  const { fitting, failure } = compare(table, typology.systems, verdicts, detail);
  if (failure) return { ...failure, note };

  // A few words may fit one system by chance. Only a list of all the typology's words attests it.
  const wanted = typology.predictions.table.words.filter(({ length }) => length > 1);
  const complete = verdicts.filter(([w]) => own[w]).length === wanted.length;
  let status: LanguageStatus = "partial";
  if (complete && !coarser) status = "attested";
  else if (complete && detail === "main") status = "main-stress-only";
  return { status: several ? "variable" : status, systems: fitting.map(({ id }) => id), note };
}
