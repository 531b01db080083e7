// What the commands on a corpus print in common.
import { type Amount, type Scores, THEORIES, type Theory } from "@ictus/core";
import { type GrammarReached, grammarsReached, type Results, settingOrders } from "@ictus/typology";
import type { Format } from "./options.js";
import { count, counted, note, noteIfShard, printRows } from "./output.js";

const COMPARED = {
  full: "main and secondary stress",
  binary: "stressed against unstressed syllables",
  main: "main stress alone",
};

/** Says what was compared, and what was left out. */
export function noteComparison({
  detail,
  scored,
  skipped,
}: Pick<Scores, "detail" | "scored" | "skipped">): void {
  note(`Compared ${COMPARED[detail]}, on ${counts(scored)}.`);
  note(`Monosyllables left out: ${skipped.tokens + skipped.types > 0 ? counts(skipped) : "none"}.`);
}

/** So many tokens and so many types, in words. */
export function counts({ tokens, types }: Amount): string {
  return `${counted(tokens, "token")} and ${counted(types, "type")}`;
}

const COLUMNS = ["learner", "grammar", "runs", "share", "probability", "tokens", "types"] as const;

/** Prints the grammars that runs on a corpus reached, and sums each learner up. */
export async function printGrammars(
  results: Results,
  { format }: { readonly format: Format },
  theory: Theory | undefined = THEORIES.find(({ name }) => name === results.manifest.design.theory),
): Promise<void> {
  const rows = grammarsReached(results, theory);
  await printRows([...COLUMNS, "description", "stuck"], rows, format);
  if (noteIfShard(results)) return;
  const orders = settingOrders(results);
  for (const { name } of results.manifest.design.learners) {
    const own = rows.filter(({ learner }) => learner === name);
    const runs = (some: readonly GrammarReached[]): number =>
      some.reduce((sum, row) => sum + row.runs, 0);
    const of = (some: number): string => `${count(some)} of ${count(runs(own))} runs`;
    const like = ({ description }: GrammarReached): number =>
      runs(own.filter((row) => row.description === description));
    const [commonest] = own.filter((row) => row.description).sort((a, b) => like(b) - like(a));
    const unconverged = runs(own.filter(({ grammar }) => grammar === null));
    const order = orders.find(({ learner, converged }) => learner === name && converged);
    note(`${name}:`);
    if (commonest) note(`  Commonest result, in ${of(like(commonest))}: ${commonest.description}.`);
    if (unconverged > 0) note(`  Unconverged, with a parameter left unset: ${of(unconverged)}.`);
    if (order)
      note(`  Commonest order of setting, in ${of(order.runs)}: ${order.order.join("/")}.`);
  }
}
