// Why a theory gives a language, or cannot.
import {
  type AnyGrammar,
  type AnyTheory,
  analyse,
  type ConstraintGrammar,
  crucialRankings,
  findConflict,
  findGrammar,
  formatGrammar,
  formatWord,
  nearestGrammar,
  type Target,
} from "@ictus/core";
import {
  atCommonDetail,
  byWord,
  COMPARED,
  count,
  counted,
  hasConstraints,
} from "@ictus/core/internal";
import type { SystemRow } from "@ictus/typology";
import { describeGrammar } from "@ictus/typology/internal";
import type { Format } from "./options.js";
import { note, printAside, printRows } from "./output.js";

/** A ranking's crucial rankings, each with a word that needs it. */
export function crucialLines(theory: AnyTheory, grammar: AnyGrammar, language: Target): string[] {
  const crucial = hasConstraints(theory)
    ? crucialRankings(theory, grammar as ConstraintGrammar, language)
    : [];
  const lines = crucial.map(
    ({ higher, lower, word, contour, otherwise }) =>
      `  ${higher} outranks ${lower}, or ${formatWord(word)} could ${otherwise === null ? "have a tie" : `be ${otherwise}`} and not ${contour}.`,
  );
  return lines.length > 0
    ? ["Its crucial rankings. Any ranking that has them all will do:", ...lines]
    : [];
}

/** Prints the nearest grammar, and a row for each of the fewest words that no grammar gets right together. */
export async function printMiss(
  theory: AnyTheory,
  target: Target,
  { description, languages }: SystemRow,
  { format, show, out }: { readonly format: Format; readonly show: number; readonly out?: string },
): Promise<void> {
  const { detail, data } = atCommonDetail(theory, target);
  const { grammar, exact, wrong, mainWrong } = nearestGrammar(theory, target);
  const conflict = findConflict(theory, target);
  const isWeighted = hasConstraints(theory) && theory.model === "hg";
  const mainIsRight =
    mainWrong === 0 ||
    (mainWrong !== null &&
      !exact &&
      findGrammar(theory, atCommonDetail(theory, target, "main")) !== undefined);
  const others = (languages ?? []).filter((language) => language !== target.id);
  const lines = [
    `${target.id}: ${description}`,
    ...(others.length > 0 ? [`The same pattern: ${others.join("; ")}`] : []),
    `\n${theory.name} cannot express it${isWeighted ? " with any weights" : ""}, compared on ${COMPARED[detail]}.`,
    ...(detail !== "full"
      ? []
      : [
          mainIsRight
            ? "Only secondary stress differs: some grammar gets every main stress right."
            : "No grammar gets even main stress right in every word.",
        ]),
    `\nThe nearest ${isWeighted ? "ranking" : "grammar"}${exact || isWeighted ? "" : " that was found, before the search was cut short,"} is ${formatGrammar(theory, grammar)}:`,
    `  ${describeGrammar(theory, grammar, detail)}`,
    `It gets ${count(wrong.length)} of ${counted(byWord(data).length, "word")} wrong${mainWrong === null || detail === "main" ? "" : `, ${count(mainWrong)} of them in main stress`}:`,
    ...wrong
      .slice(0, show)
      .map(
        ({ word, contours, predicted }) =>
          `  ${formatWord(word)} ${contours.slice(0, 4).join("/")} (not ${predicted ?? "unparsed"})`,
      ),
    `\nNo grammar gets these words right together${conflict?.smallest ? ", and no smaller set defeats them all" : ", and none can be left out; a smaller set may exist"}:`,
  ];
  printAside(lines.join("\n"), format);
  const rows = (conflict?.words ?? []).map(({ word, contours }) => ({
    language: target.id,
    word: formatWord(word),
    stress: contours,
    nearest: analyse(theory, grammar, word).stress,
    grammar: formatGrammar(theory, grammar),
    only_secondary: detail === "full" ? mainIsRight : null,
  }));
  await printRows(
    format === "table"
      ? ["word", "stress", "nearest"]
      : ["language", "word", "stress", "nearest", "grammar", "only_secondary"],
    rows,
    format,
  );
  if (out !== undefined) note(`No learner was run, so nothing was written to ${out}.`);
}
