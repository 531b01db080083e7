import { InputError } from "@ictus/core";
import { learnerGrid, summarise } from "@ictus/typology";
import type { Command } from "commander";
import { addExperimentOptions, learnerHelp, runPlan } from "../experiment.js";
import { finishFolder } from "../finish-folder.js";
import { collect, examples } from "../options.js";
import { noteIfShard, printRows } from "../output.js";
import {
  addChoiceOptions,
  addTypologyOptions,
  planFromFlags,
  type TypologyFlags,
} from "../typology-options.js";
import { STATISTICS_COLUMNS, TABLE_COLUMNS, targetColumns } from "../typology-output.js";

interface Flags extends TypologyFlags {
  readonly learner: readonly string[];
  readonly vary: readonly string[];
  readonly statistics?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("sweep")
    .description("run a grid of learner settings over a typology, into one table")
    .requiredOption(
      "--learner <learner>",
      "the learner, with any fixed settings; repeatable",
      collect,
    )
    .requiredOption("--vary <setting=values>", "a setting and its values; repeatable", collect);
  addExperimentOptions(addTypologyOptions(addChoiceOptions(command)), {
    runs: 10,
    maxSteps: "100000",
  })
    .option("--statistics", "add the intervals for systems, and Somers' D")
    .addHelpText("after", learnerHelp())
    .addHelpText(
      "after",
      examples(
        "ictus sweep --learner edpl --vary rate=0.05,0.1,0.3 --vary samples=10,50,exact",
        "ictus sweep --learner npl --vary batch=0,5,10,20 --system attested --format csv",
      ),
    )
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const grid = new Map<string, string[]>();
  for (const text of flags.vary) {
    const [, name, values] = /^\s*([^=,\s]+)\s*=([^=]+)$/.exec(text) ?? [];
    if (!values) throw new InputError(`--vary looks like rate=0.1,0.3, not "${text}".`);
    if (grid.has(name)) throw new InputError(`--vary names ${name} twice.`);
    grid.set(name, values.split(","));
  }
  const learners = flags.learner.flatMap((name) => learnerGrid(name, Object.fromEntries(grid)));
  const plan = await planFromFlags(flags, learners);
  const results = await runPlan(plan, flags);

  const designs = plan.design.learners;
  const settings = [...new Set(designs.flatMap((learner) => Object.keys(learner.settings)))];
  const rest = [
    ...TABLE_COLUMNS.slice(1),
    ...targetColumns(results),
    ...STATISTICS_COLUMNS.slice(0, flags.statistics ? undefined : 3),
  ];
  // The table has a `rate` of its own, so a setting's column says that it is one.
  const column = (setting: string): string => `setting_${setting}`;
  const rows = summarise(results).map(
    (row, i): Record<string, unknown> => ({
      ...row,
      ...Object.fromEntries(settings.map((name) => [column(name), designs[i].settings[name]])),
    }),
  );
  await printRows(["learner", ...settings.map(column), ...rest], rows, flags.format);
  noteIfShard(results);
  await finishFolder(flags.out, results, flags);
}
