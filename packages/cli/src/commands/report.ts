import { join } from "node:path";
import { InputError } from "@ictus/core";
import {
  type Comparison,
  prepareReport,
  type ReportOptions,
  readComparisons,
  renderFigures,
  writeFigures,
  writePage,
} from "@ictus/report";
import { loadTheory, readResults } from "@ictus/typology";
import { FILES } from "@ictus/typology/internal";
import type { Command } from "commander";
import { collect, examples, type Format, formatOption } from "../options.js";
import { note, printRows } from "../output.js";
import { printResults } from "../results-output.js";

interface Flags extends Omit<ReportOptions, "comparisons"> {
  readonly page?: string;
  readonly figures?: string;
  readonly figure?: readonly string[];
  readonly overwrite?: boolean;
  readonly format: Format;
}

export function register(program: Command): void {
  program
    .command("report")
    .description("write a results folder's page, save its figures, and print its results")
    .argument("<folder>", "an experiment's --out folder")
    .option("--page <file>", `where the page goes (default: ${FILES.report} in the folder)`)
    .option("--figures <folder>", "save each figure here, as SVG and CSV")
    .option("--figure <name>", "save only this figure; repeatable", collect)
    .option("--overwrite", "replace saved figures whose content differs")
    .option("--theory <module>", "your theory's module, if the results are of one")
    .option("--attestation <database>", "the typological data, if the experiment was given some")
    .option("--target <grammar>", "the grammar to mark in a corpus's figures")
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        "ictus report results",
        "ictus report results --figures figures --figure learning-curves",
        "ictus report results --theory ./my-theory.mjs",
      ),
    )
    .action(run);
}

async function run(folder: string, flags: Flags): Promise<void> {
  if (flags.figures === undefined && (flags.figure || flags.overwrite)) {
    throw new InputError("Say where the figures go, with --figures FOLDER.");
  }
  const results = await readResults(folder);
  const comparisons = readComparisons(folder);
  const { attestation, target } = flags;
  const report = await prepareReport(results, {
    theory: flags.theory,
    attestation,
    target,
    comparisons,
  });
  const figures = flags.figures === undefined ? [] : await renderFigures(report, flags.figure);

  const { model, heavy } = results.manifest.design;
  // A module is loaded here only once the report has checked its hash.
  const theory =
    flags.theory && !report.lacksTheory
      ? await loadTheory(flags.theory, { model, heavy })
      : undefined;
  if (comparisons.length > 0) await printComparisons(comparisons, flags.format);
  else await printResults(results, flags, theory);
  for (const text of [...report.caveats, ...report.notes]) note(text);

  if (flags.figures !== undefined) {
    writeFigures(flags.figures, figures, flags);
    const names =
      figures.length > 6 ? `${figures.length} figures` : figures.map((f) => f.name).join(", ");
    note(`Saved ${names} in ${flags.figures}, as SVG and CSV.`);
  }
  const page = flags.page ?? join(folder, FILES.report);
  if (writePage(page, report)) note(`The report is ${page}.`);
  else note(`${page} is kept as it is, since a page made without the theory might show less.`);
}

// CSV has no types. A figure that was a number is one again.
async function printComparisons(comparisons: readonly Comparison[], format: Format): Promise<void> {
  const value = (text: string): string | number | null =>
    text === "" ? null : String(Number(text)) === text ? Number(text) : text;
  const rows = comparisons.map(({ figure, published, measured }) => {
    return { figure, published: value(published), measured: value(measured) };
  });
  await printRows(["figure", "published", "measured"], rows, format);
}
