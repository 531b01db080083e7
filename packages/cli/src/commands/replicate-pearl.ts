import { join } from "node:path";
import { gatherEvidence, halleVergnaud } from "@ictus/core";
import {
  type CorpusOptions,
  pearlFigures,
  pearlOptions,
  planCorpus,
  type Results,
} from "@ictus/typology";
import type { Command } from "commander";
import { printGrammars } from "../corpus-output.js";
import { addDataOptions, type DataOptions, loadData } from "../data.js";
import { addDerivedFiles } from "../derived-files.js";
import { addExperimentOptions, type ExperimentFlags, runPlan } from "../experiment.js";
import { examples } from "../options.js";
import { counted, note, printRows } from "../output.js";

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
  addDataOptions(addExperimentOptions(command, { runs, maxSteps: "1666667" }))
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
  // A corpus that cannot be scored is refused now, and not after the runs.
  gatherEvidence(halleVergnaud, adult);
  const options = pearlOptions(flags);
  const provenance = {
    study: STUDY,
    inputs: corpora.map((corpus) => ({ name: corpus.dataset.name, sha256: corpus.sha256 })),
    credits: [...new Set(corpora.flatMap(({ credits }) => credits))],
  };
  const part = async (label: string, settings: CorpusOptions, folder: string): Promise<Results> => {
    const plan = await planCorpus(dataset, settings);
    const { learners, runs } = plan.design;
    note(`${label}: ${learners.length} learner settings × ${counted(runs, "run")}.`);
    const out = flags.out === undefined ? undefined : join(flags.out, folder);
    return runPlan(plan, { ...flags, out }, provenance);
  };

  const main = await part("Table 1", options.main, "");
  if (main.manifest.shard.count > 1) {
    await printGrammars(main, flags);
    note("For the figures, run this command again with the merged folder as --out.");
    return addDerivedFiles(flags.out, main);
  }
  const controls = await part("Forced order and thresholds", options.controls, "controls");
  const monosyllables = dataset.data.some(({ word }) => word.length === 1)
    ? await part("With monosyllables", options.monosyllables, "monosyllables")
    : undefined;
  const figures = pearlFigures({ main, controls, monosyllables }, adult);

  await printRows(["figure", "published", "measured"], figures, flags.format);
  if (!monosyllables) note(`${dataset.name} has no monosyllables, so footnote 9 was not tried.`);
  if (flags.runs !== pearlOptions().main.runs || flags.maxSteps !== undefined) {
    note(
      "The published figures are for 1,000 runs of 1,666,667 words, which these options change.",
    );
  }
  note("The paper's corpora and dictionaries are not ours, so its figures cannot recur exactly.");
  await addDerivedFiles(flags.out, main, { figures });
}
