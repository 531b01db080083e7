import { pickOptions } from "@ictus/core/internal";
import { replicateJaroszNazarov } from "@ictus/typology";
import { SIZE_OPTIONS } from "@ictus/typology/internal";
import type { Command } from "commander";
import { addExperimentOptions, type ExperimentFlags, runJob } from "../experiment.js";
import { finishFolder } from "../finish-folder.js";
import { attestationOption, examples } from "../options.js";
import { note, printRows } from "../output.js";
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

async function run(flags: ExperimentFlags & { readonly attestation?: string }): Promise<void> {
  const { attestation } = flags;
  const { results, figures } = await runJob(flags, (options) =>
    replicateJaroszNazarov({ ...pickOptions(flags, SIZE_OPTIONS), ...options, attestation }),
  );
  if (!figures) await printTypology(results, flags);
  else {
    await printRows(["figure", "published", "measured"], figures, flags.format);
    if (flags.runs !== 10 || flags.maxSteps !== undefined) {
      note("The published figures are for 10 runs at the full caps, which these options change.");
    }
    note("The slides' attested systems come from StressTyp2, and ours from other data.");
  }
  await finishFolder(flags.out, results, { attestation });
}
