import { COMPARED, count, counted, groupBy, listed } from "@ictus/core/internal";
import { languagesCompared, type TheoryComparison, theoriesCompared } from "@ictus/typology";
import { expressedAlone } from "@ictus/typology/internal";
import type { Format } from "./options.js";
import { note, noteIfShard, printAside, printRows } from "./output.js";

/** What `compare` can print. */
export const COMPARISON_VIEWS = ["theories", "languages"] as const;

const THEORY_COLUMNS = [
  "theory",
  "systems",
  "languages",
  "expressed",
  "learner",
  "learned",
  "median_steps",
  "detail",
  "patterns",
  "patterns_expressed",
  "patterns_learned",
  "other_languages",
  "other_expressed",
  "other_learned",
] as const;
const LANGUAGE_COLUMNS = [
  "language",
  "theory",
  "expressed",
  "grammar",
  "learner",
  "runs",
  "converged",
  "pattern",
  "kind",
] as const;

/** Prints a comparison, with the detail of each test and the languages that only one theory gets. */
export async function printComparison(
  comparison: TheoryComparison,
  { format, show }: { readonly format: Format; readonly show?: (typeof COMPARISON_VIEWS)[number] },
): Promise<void> {
  if (show === "languages")
    await printRows(LANGUAGE_COLUMNS, languagesCompared(comparison), format);
  else await printRows(THEORY_COLUMNS, theoriesCompared(comparison), format);
  if (noteIfShard(comparison) || show === "languages") return;
  const { theories, wordless, credits } = comparison.manifest;
  const lines = [
    "\nThe main counts are of languages with one contour a word, secondary stress described, and at most",
    "two weights. A language is learned if every run converged. A larger theory covers more for nothing.",
    ...theories
      .filter(({ detail }) => detail !== "full")
      .map(({ name, detail }) => `${name} is tested on ${COMPARED[detail]}, which is easier.`),
    ...(theories.some(({ name }) => name === "grid")
      ? [
          "grid's constraints were picked with real languages in view, so its coverage is a fit and not a prediction.",
        ]
      : []),
  ];
  if (theories.length > 1) {
    const alone = [...expressedAlone(comparison)].filter(([, rows]) => rows.length > 0);
    lines.push(
      alone.length > 0
        ? "\nExpressed by one theory alone:"
        : "\nNo language is expressed by one theory alone.",
    );
    for (const [theory, rows] of alone) {
      for (const [isExact, some] of groupBy(
        rows.toSorted((a, b) => Number(b.kind === "exact") - Number(a.kind === "exact")),
        ({ kind }) => kind === "exact",
      )) {
        lines.push(
          `${theory}${isExact ? "" : ", among the others"} (${count(some.length)}): ${some.map(({ language }) => language).join("; ")}`,
        );
      }
    }
  }
  printAside(lines.join("\n"), format);
  if (wordless.length > 0) {
    const statuses = [...groupBy(wordless, ({ status }) => status)].map(
      ([status, rows]) => `${count(rows.length)} ${status}`,
    );
    note(
      `\nLeft out, with no words to test: ${counted(wordless.length, "language")} (${listed(statuses)}).`,
    );
  }
  credits.forEach(note);
}
