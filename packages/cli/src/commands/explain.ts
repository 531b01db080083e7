import { dkCueFailure, formatGrammar, languageEvidence } from "@ictus/core";
import {
  bySystem,
  findRivals,
  type Results,
  type System,
  systemExamples,
  type Typology,
} from "@ictus/typology";
import type { Command } from "commander";
import { addDerivedFiles } from "../derived-files.js";
import { addExperimentOptions, runPlan } from "../experiment.js";
import { collect, examples, numberOption } from "../options.js";
import { alignRows, count, printAside, printRows } from "../output.js";
import { addTypologyOptions, planFromFlags, type TypologyFlags } from "../typology-options.js";

interface Flags extends TypologyFlags {
  readonly learner?: readonly string[];
  readonly show: number;
}

const COLUMNS = ["system", "learner", "rival", "runs", "words", "share", "examples"] as const;

export function register(program: Command): void {
  const command = program
    .command("explain")
    .description("show a stress system, and the rivals that trap a learner of it")
    .argument("<system>", "its id or the start of that, one of its grammars, or a language")
    .option(
      "--learner <learner>",
      "a name with settings, or a module; repeatable (default: edpl)",
      collect,
    )
    .addOption(
      numberOption("--show <n>", "how many grammars and telling words to list", {
        min: 1,
        integer: true,
      }).default(4),
    );
  addExperimentOptions(addTypologyOptions(command), { runs: 10, maxSteps: "100000" })
    .addHelpText(
      "after",
      examples(
        "ictus explain Macedonian",
        "ictus explain Bounded,Trochee,XMetrical,SilentSecondaryStress --learner npl --runs 50",
      ),
    )
    .action(run);
}

async function run(name: string, flags: Flags): Promise<void> {
  const { plan, options } = await planFromFlags(
    { ...flags, system: [name] },
    flags.learner ?? ["edpl"],
  );
  const { typology, systems } = plan;
  const results = await runPlan(plan, flags, options);
  for (const system of systems)
    printAside(portrait(typology, system, results, flags.show), flags.format);

  const rivals = systems.flatMap((target) =>
    findRivals(typology, target, results.runs, flags).map((rival) => ({ target, rival })),
  );
  const rows = rivals.map(({ target, rival }) => ({
    ...rival,
    system: target.id,
    rival: rival.system.id,
    words: rival.words.length,
    examples: rival.words
      .slice(0, flags.show)
      .map(({ word, target, rival }) => `${word} ${target} (not ${rival ?? "unparsed"})`)
      .join("; "),
  }));
  if (rows.length > 0) {
    printAside(
      "Where failed runs ended, with the words that tell each rival from the target and their share of the data:",
      flags.format,
    );
  }
  if (rows.length > 0 || flags.format !== "table") await printRows(COLUMNS, rows, flags.format);
  const legend = rivals.map(({ target, rival: { system } }) =>
    system === target
      ? `${system.id}: the target itself, favoured but not surely enough to converge`
      : `${system.id}: ${system.description}`,
  );
  if (legend.length > 0) printAside(`\n${[...new Set(legend)].join("\n")}`, flags.format);
  await addDerivedFiles(flags.out, results, flags);
}

function portrait(typology: Typology, system: System, results: Results, show: number): string {
  const { theory, predictions } = typology;
  const grammars = system.codes
    .slice(0, show)
    .map((code) => `  ${formatGrammar(theory, predictions.space.decode(code))}`);
  const more = system.codes.length - grammars.length;
  const languages = results.systems.find((row) => row.system === system.id)?.languages;
  const outcomes = bySystem(results)
    .filter((cell) => cell.system.system === system.id)
    .map(
      ({ learner, converged, runs }) =>
        `${learner} converged in ${converged} of ${runs.length} runs.`,
    );
  const cuesFailed = results.runs.some(
    ({ target, learner, converged }) =>
      target === system.id && /^dk-cues\b/.test(learner) && !converged,
  );
  return [
    `${system.id}: ${system.description}\n`,
    alignRows(["word", "stress", "structure"], systemExamples(typology, system)),
    `Grammars (${count(system.codes.length)}):`,
    ...grammars,
    ...(more > 0 ? [`  and ${count(more)} more; see --show`] : []),
    `Languages: ${languages ? languages.join("; ") || "none attested" : "not checked; see --attestation"}\n`,
    ...outcomes,
    ...(cuesFailed ? [blameCue(typology, system)] : []),
    "",
  ].join("\n");
}

function blameCue({ predictions }: Typology, { codes }: System): string {
  const failure = dkCueFailure(languageEvidence(predictions, codes[0]));
  if (!failure)
    return "No cue misleads dk-cues on this system: it heard noise, or too few of the words.";
  const { cue, source, values, trigger } = failure;
  const effect = values.length > 0 ? `set ${values.join(", ")}` : "had no option left";
  return `The cue behind dk-cues' failure is "${cue}" (${source}). It ${effect}, ${trigger ? `on ${trigger}` : "by default"}.`;
}
