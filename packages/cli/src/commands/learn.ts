import { countData, hasConstraints, pickOptions } from "@ictus/core/internal";
import { planCorpus, settingOrders } from "@ictus/typology";
import {
  CORPUS_OPTIONS,
  hear,
  PEARL_WORDS,
  pointCells,
  pointColumns,
} from "@ictus/typology/internal";
import { type Command, Option } from "commander";
import { noteComparison, printGrammars } from "../corpus-output.js";
import { addDataOptions, type DataOptions, loadData } from "../data.js";
import { addExperimentOptions, type ExperimentFlags, learnerHelp, runPlan } from "../experiment.js";
import { finishFolder } from "../finish-folder.js";
import { collect, examples, numberOption } from "../options.js";
import { note, noteIfShard, printRows } from "../output.js";
import { addTheoryOptions, type TheoryFlags, theoryFrom } from "../theory-options.js";

const VIEWS = ["grammars", "orders", "runs", "trajectories"] as const;

interface Flags extends ExperimentFlags, DataOptions, TheoryFlags {
  readonly learner?: string[];
  readonly monosyllables?: boolean;
  readonly trajectories?: number;
  readonly show?: (typeof VIEWS)[number];
}

export function register(program: Command): void {
  const command = program
    .command("learn")
    .description("run learners on a corpus or word list, and report the grammars that they reach")
    .argument("<data>", "a bundled table, a built corpus, an IPA word list or Pearl's counts");
  addTheoryOptions(command)
    .option(
      "--learner <learner>",
      "a learner or a module; may be repeated (default: edpl, or eip for constraints)",
      collect,
    )
    .option("--monosyllables", "let learners attend to words of one syllable")
    .addOption(
      numberOption("--trajectories <n>", "keep the trajectories of each learner's first n runs", {
        min: 1,
        integer: true,
      }),
    )
    .addOption(new Option("--show <rows>", "what to print (default: grammars)").choices(VIEWS));
  addDataOptions(
    addExperimentOptions(command, {
      runs: 10,
      maxSteps: `${PEARL_WORDS}, or 100000 for constraints`,
    }),
  )
    .addHelpText("after", learnerHelp())
    .addHelpText(
      "after",
      examples(
        "ictus learn english-child-directed --theory halle-vergnaud --learner pearl-np:count=5",
        "ictus learn english-child-directed --theory halle-vergnaud --learner pearl-cues:order=QS/QS-VC-H",
        "ictus learn pl.tsv --max-steps 20000 --trajectories 3 --out polish",
      ),
    )
    .action(run);
}

async function run(data: string, flags: Flags): Promise<void> {
  // Trajectories that no folder keeps would otherwise be lost.
  const show = flags.show ?? (flags.trajectories && !flags.out ? "trajectories" : "grammars");
  const theory = await theoryFrom(flags);
  const { dataset, sha256, credits } = await loadData(data, flags);
  const plan = await planCorpus(dataset, {
    ...pickOptions(
      { ...flags, learners: flags.learner ?? [hasConstraints(theory) ? "eip" : "edpl"] },
      CORPUS_OPTIONS,
    ),
    trajectories: flags.trajectories ?? (show === "trajectories" ? flags.runs : 0),
  });
  const results = await runPlan(plan, flags, { inputs: [{ name: dataset.name, sha256 }], credits });
  const {
    detail,
    data: heard,
    skipped,
  } = hear(plan.theory, plan.design.input, plan.targets[0]).evidence;
  noteComparison({ detail, scored: countData(heard), skipped });

  if (show === "grammars") await printGrammars(results, flags, plan.theory);
  else if (show === "orders") {
    const rows = settingOrders(results).map((row) => ({ ...row, order: row.order.join("/") }));
    await printRows(["learner", "order", "converged", "runs"], rows, flags.format);
    if (rows.length === 0) note("No learner set a parameter for good.");
  } else if (show === "runs") {
    const rows = results.runs.map((each) => ({ ...each, order: each.order.join("/") }));
    const columns = [
      "learner",
      "run",
      "grammar",
      "probability",
      "steps",
      "order",
      "stuck",
    ] as const;
    await printRows(columns, rows, flags.format);
  } else
    await printRows(
      ["learner", "run", ...pointColumns(plan.design)],
      [...pointCells(plan.design, results.runs)],
      flags.format,
    );
  if (show !== "grammars") noteIfShard(results);
  await finishFolder(flags.out, results, { theory: flags.theory });
}
