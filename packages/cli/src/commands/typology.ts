import { wordFrequencies } from "@ictus/core";
import { JAROSZ_NAZAROV_RESULTS } from "@ictus/typology";
import type { Command } from "commander";
import { addDerivedFiles } from "../derived-files.js";
import { addExperimentOptions, learnerHelp, runPlan } from "../experiment.js";
import { collect, examples, numberOption } from "../options.js";
import { count, counted, note } from "../output.js";
import {
  addTypologyOptions,
  planFromFlags,
  systemOption,
  type TypologyFlags,
} from "../typology-options.js";
import { printTypology } from "../typology-output.js";

interface Flags extends TypologyFlags {
  readonly learner?: readonly string[];
  readonly statistics?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("typology")
    .description("run learners on every stress system that a theory allows")
    .option(
      "--learner <learner>",
      "a name with settings, or a module; repeatable (default: EDPL, three NPLs and the baseline)",
      collect,
    )
    .addOption(systemOption());
  addExperimentOptions(addTypologyOptions(command), { runs: 10, maxSteps: "100000" })
    .addOption(
      numberOption("--trajectories <n>", "keep trajectories of the first n runs on each system", {
        min: 0,
        integer: true,
      }),
    )
    .option("--statistics", "add columns for rates, their 95% intervals and Somers' D")
    .addHelpText("after", learnerHelp())
    .addHelpText(
      "after",
      examples(
        "ictus typology --out results",
        "ictus typology --learner edpl --learner edpl:rate=0.3,samples=exact --runs 20",
        "ictus typology --learner edpl-plus --noise 0.05 --system attested",
        "ictus typology --theory halle-vergnaud --lengths 2-5 --format csv",
      ),
    )
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const learners = flags.learner ?? JAROSZ_NAZAROV_RESULTS.map(({ learner }) => learner);
  const { plan, options } = await planFromFlags(flags, learners);
  const { design, typology } = plan;
  const frequencies = wordFrequencies(typology.predictions.table.words, flags);
  const words = typology.predictions.table.words.filter((_, w) => frequencies[w] > 0);
  const lone = words.filter(({ length }) => length === 1).length;
  const { maxSteps } = design.learners[0];
  note(
    `${design.theory}: ${counted(plan.systems.length, "stress system")} on ${count(words.length)} words` +
      `${lone > 0 ? ` (learners skip the ${lone} monosyllables)` : ""}; ` +
      `${counted(design.runs, "run")} each, of at most ${count(maxSteps)} data points.`,
  );
  const slides = JAROSZ_NAZAROV_RESULTS.find(({ learner }) => learner === "npl")?.maxSteps ?? 0;
  if (design.learners.some(({ name }) => /^npl\b/.test(name)) && maxSteps < slides) {
    note(
      `The slides of Jarosz & Nazarov (2019) let NPL run to ${count(slides)}, ` +
        'as "ictus replicate jarosz-nazarov-2019" does.',
    );
  }
  const results = await runPlan(plan, flags, options);
  await printTypology(results, flags);
  await addDerivedFiles(flags.out, results, flags);
}
