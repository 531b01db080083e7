import { countData } from "@ictus/core";
import { planCorpus, type Results, settingOrders } from "@ictus/typology";
import { type Command, Option } from "commander";
import { noteComparison, printGrammars } from "../corpus-output.js";
import { addDataOptions, type DataOptions, loadData } from "../data.js";
import { addDerivedFiles } from "../derived-files.js";
import { addExperimentOptions, type ExperimentFlags, learnerHelp, runPlan } from "../experiment.js";
import { collect, examples, type Format, numberOption, theoryOption } from "../options.js";
import { note, noteIfShard, printRows } from "../output.js";

const VIEWS = ["grammars", "orders", "runs", "trajectories"] as const;

interface Flags extends ExperimentFlags, DataOptions {
  readonly theory: string;
  readonly learner?: string[];
  readonly monosyllables?: boolean;
  readonly trajectories?: number;
  readonly show?: (typeof VIEWS)[number];
}

export function register(program: Command): void {
  const command = program
    .command("learn")
    .description("run learners on a corpus or word list, and report the grammars that they reach")
    .argument("<data>", "a bundled table, a built corpus, an IPA word list or Pearl's counts")
    .addOption(theoryOption())
    .option(
      "--learner <learner>",
      "a learner or a module; may be repeated (default: edpl)",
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
  addDataOptions(addExperimentOptions(command, { runs: 10, maxSteps: "1666667" }))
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
  const { dataset, sha256, credits } = await loadData(data, flags);
  const plan = await planCorpus(dataset, {
    ...flags,
    learners: flags.learner ?? ["edpl"],
    trajectories: flags.trajectories ?? (show === "trajectories" ? flags.runs : 0),
  });
  const results = await runPlan(plan, flags, { inputs: [{ name: dataset.name, sha256 }], credits });
  const { detail, data: heard, skipped } = plan.evidence;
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
  } else await printTrajectories(results, flags.format);
  if (show !== "grammars") noteIfShard(results);
  await addDerivedFiles(flags.out, results, { theory: flags.theory });
}

async function printTrajectories({ runs, manifest }: Results, format: Format): Promise<void> {
  const { parameters } = manifest.design;
  const rows = runs.flatMap(({ learner, run, trajectory = [] }) =>
    trajectory.flatMap(({ step, probabilities }) =>
      probabilities.map((probability, i) => {
        return { learner, run, step, parameter: parameters[i], probability };
      }),
    ),
  );
  await printRows(["learner", "run", "step", "parameter", "probability"], rows, format);
}
