import { count, counted, pickOptions } from "@ictus/core/internal";
import { pearlOptions, replicatePearl } from "@ictus/typology";
import { PEARL_WORDS, SIZE_OPTIONS } from "@ictus/typology/internal";
import type { Command } from "commander";
import { printGrammars } from "../corpus-output.js";
import { addDataOptions, type DataOptions, loadData } from "../data.js";
import { addExperimentOptions, type ExperimentFlags, runJob } from "../experiment.js";
import { finishFolder } from "../finish-folder.js";
import { examples } from "../options.js";
import { note, printRows } from "../output.js";

const STUDY = "pearl-2011";

interface Flags extends ExperimentFlags, DataOptions {
  readonly adultDirected: string;
}

export function registerPearl(replicate: Command): void {
  const command = replicate
    .command(STUDY)
    .description("unbiased and biased learners on English, in the theory of Halle & Vergnaud")
    .argument("[data]", "the child-directed speech", "english-child-directed")
    .option("--adult-directed <data>", "the adult-directed speech", "english-adult-directed");
  const { runs = 1 } = pearlOptions().main;
  addDataOptions(addExperimentOptions(command, { runs, maxSteps: String(PEARL_WORDS) }))
    .addHelpText(
      "after",
      examples(
        `ictus replicate ${STUDY} --out pearl`,
        `ictus replicate ${STUDY} my-corpus.csv --runs 100`,
      ),
    )
    .action(run);
}

async function run(data: string, flags: Flags): Promise<void> {
  const corpora = [await loadData(data, flags), await loadData(flags.adultDirected)];
  const [dataset, adult] = corpora.map((corpus) => corpus.dataset);
  const { results, figures } = await runJob(flags, (options) =>
    replicatePearl(dataset, adult, {
      ...pickOptions(flags, SIZE_OPTIONS),
      ...options,
      inputs: corpora.map((corpus) => ({ name: corpus.dataset.name, sha256: corpus.sha256 })),
      credits: corpora.flatMap(({ credits }) => credits),
      onPlan: (part, { design }) =>
        note(
          `${part}: ${design.learners.length} learner settings × ${counted(design.runs, "run")}.`,
        ),
    }),
  );
  if (!figures) {
    await printGrammars(results, flags);
    note("For the figures, run this command again with the merged folder as --out.");
    return finishFolder(flags.out, results);
  }
  await printRows(["figure", "published", "measured"], figures, flags.format);
  if (dataset.data.every(({ word }) => word.length > 1))
    note(`${dataset.name} has no monosyllables, so footnote 9 was not tried.`);
  const { runs } = pearlOptions().main;
  if (flags.runs !== runs || flags.maxSteps !== undefined) {
    note(
      `The published figures are for ${count(runs)} runs of ${count(PEARL_WORDS)} words, which these options change.`,
    );
  }
  note("The paper's corpora and dictionaries are not ours, so its figures cannot recur exactly.");
  await finishFolder(flags.out, results);
}
