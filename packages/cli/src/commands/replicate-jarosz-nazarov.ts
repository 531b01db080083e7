import { jaroszNazarovFigures, jaroszNazarovOptions } from "@ictus/typology";
import type { Command } from "commander";
import { addDerivedFiles } from "../derived-files.js";
import { addExperimentOptions, type ExperimentFlags, runPlan } from "../experiment.js";
import { attestationOption, examples } from "../options.js";
import { note, printRows } from "../output.js";
import { planFromFlags } from "../typology-options.js";
import { printTypology } from "../typology-output.js";

const STUDY = "jarosz-nazarov-2019";

export function registerJaroszNazarov(replicate: Command): void {
  const command = replicate
    .command(STUDY)
    .description("EDPL, NPL and the random baseline on the 280 systems of Dresher & Kaye");
  addExperimentOptions(command, { runs: 10, maxSteps: "100000 for EDPL, else 10000000" })
    .addOption(attestationOption())
    .addHelpText(
      "after",
      examples(
        `ictus replicate ${STUDY} --out slides`,
        `ictus replicate ${STUDY} --max-steps 100000`,
      ),
    )
    .action(run);
}

async function run(flags: ExperimentFlags): Promise<void> {
  const { learners } = jaroszNazarovOptions(flags.maxSteps);
  const { plan, attested, options } = await planFromFlags(flags, learners);
  const results = await runPlan(plan, flags, { ...options, study: STUDY });
  if (results.manifest.shard.count > 1) {
    await printTypology(results, flags);
    return addDerivedFiles(flags.out, results);
  }
  const figures = jaroszNazarovFigures(results, attested?.shareBeyond);
  await printRows(["figure", "published", "measured"], figures, flags.format);
  if (flags.runs !== 10 || flags.maxSteps !== undefined) {
    note("The published figures are for 10 runs at the full caps, which these options change.");
  }
  note("The slides' attested systems come from StressTyp2, and ours from other data.");
  await addDerivedFiles(flags.out, results, { figures });
}
