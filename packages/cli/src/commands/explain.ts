import {
  type AnyTheory,
  dkCueFailure,
  type Evidence,
  gatherEvidence,
  parseGrammar,
  type Target,
} from "@ictus/core";
import { count, hasConstraints } from "@ictus/core/internal";
import {
  bySystem,
  enumerateSystems,
  findRivals,
  type Plan,
  type Results,
  type SystemRow,
  systemExamples,
  type Typology,
} from "@ictus/typology";
import {
  attest,
  findLanguage,
  grammarOrLanguage,
  isSystemId,
  LANGUAGE_STATUSES,
  languageSource,
  MOST_FITTING,
  openDatabase,
} from "@ictus/typology/internal";
import type { Command } from "commander";
import { databaseOptions } from "../database-options.js";
import { addExperimentOptions, runPlan } from "../experiment.js";
import { crucialLines, printMiss } from "../explain-output.js";
import { finishFolder } from "../finish-folder.js";
import { collect, examples, numberOption } from "../options.js";
import { alignRows, printAside, printRows } from "../output.js";
import { theoryFrom } from "../theory-options.js";
import { addTypologyOptions, planFromFlags, type TypologyFlags } from "../typology-options.js";
import { speakersOf } from "../typology-output.js";

interface Flags extends TypologyFlags {
  readonly learner?: readonly string[];
  readonly show: number;
}

const COLUMNS = ["system", "learner", "rival", "runs", "words", "share", "examples"] as const;

export function register(program: Command): void {
  const command = program
    .command("explain")
    .description(
      "show why a theory misses a language, or else its analysis and the rivals that trap a learner",
    )
    .argument("<system>", "a language, a grammar, or a system's id or the start of that")
    .option(
      "--learner <learner>",
      "a name with settings, or a module; repeatable (default: edpl, or eip for constraints)",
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
        "ictus explain Armenian",
        "ictus explain Pintupi --theory tesar-smolensky",
        "ictus explain Bounded,Trochee,XMetrical,SilentSecondaryStress --learner npl --runs 50",
      ),
    )
    .action(run);
}

async function run(name: string, flags: Flags): Promise<void> {
  const theory = await theoryFrom(flags);
  const typology = enumerateSystems(theory, flags.lengths);
  const source = flags.targets === undefined ? await sourceFor(typology, name, flags) : {};
  if (!source) return;
  const learners = flags.learner ?? [hasConstraints(theory) ? "eip" : "edpl"];
  const plan = await planFromFlags({ ...flags, ...source, system: [name] }, learners);
  const [{ system: id, languages }] = plan.systems;
  const meant =
    plan.design.input.source &&
    findLanguage(
      (languages ?? []).map((language) => ({ language })),
      name,
    )?.language;
  if (meant && meant !== id && !isSystemId(id))
    printAside(`${meant} has the pattern that goes by the name of ${id}.`, flags.format);
  if (plan.targets.length === 0) return printMiss(theory, plan.missed[0], plan.systems[0], flags);

  const results = await runPlan(plan, flags);
  for (const [t, target] of plan.targets.entries())
    printAside(portrait(typology, target, results.systems[t], results, flags.show), flags.format);
  await printRivals(typology, plan, results, flags);
  await finishFolder(flags.out, results, flags);
}

// A language is explained by the theory's own systems if it has just a few, and else by its own words.
async function sourceFor(
  typology: Typology,
  name: string,
  flags: Flags,
): Promise<Partial<Flags> | undefined> {
  if (isSystemId(name)) return {};
  const database = await openDatabase(flags.attestation, databaseOptions(flags));
  const language = grammarOrLanguage(typology, name, database.languages);
  if ("id" in language) return {};
  const [{ status, systems, note: why }] = attest(typology, { ...database, languages: [language] });
  if (!hasConstraints(typology.theory) && systems.length > 0 && systems.length <= MOST_FITTING)
    return {};
  const isWordless = language.description.kind === "classes" || status === "incomparable";
  if (
    isWordless ||
    languageSource(database, flags.lengths, {}).wordless.some(
      (each) => each.language === language.language,
    )
  ) {
    printAside(
      `${language.language} has the status ${status}: ${LANGUAGE_STATUSES[status]}${why ? ` (${why})` : ""}.`,
      flags.format,
    );
    if (flags.format !== "table") await printRows(COLUMNS, [], flags.format);
    return undefined;
  }
  return { targets: flags.attestation ?? "languages", attestation: undefined };
}

function portrait(
  typology: Typology,
  target: Target,
  row: SystemRow,
  results: Results,
  show: number,
): string {
  const { theory } = typology;
  const members =
    row.grammars === null
      ? [row.grammar]
      : (typology.systems.find(({ id }) => id === row.system)?.members() ?? []);
  const more = members.length - show;
  const cells = bySystem(results).filter(({ system }) => system === row);
  const cuesFailed = cells.some(
    ({ learner, converged, runs }) => /^dk-cues\b/.test(learner) && converged < runs.length,
  );
  return [
    `${row.system}: ${row.description}\n`,
    alignRows(["word", "stress", "structure"], systemExamples(typology, row)),
    row.grammars === null ? "A grammar that gives it:" : `Grammars (${count(row.grammars)}):`,
    ...members.slice(0, show).map((grammar) => `  ${grammar}`),
    ...(more > 0 ? [`  and ${count(more)} more; see --show`] : []),
    ...crucialLines(theory, parseGrammar(theory, row.grammar), target),
    `Languages: ${speakersOf(row)}\n`,
    ...cells.map(
      ({ learner, converged, runs }) =>
        `${learner} converged in ${converged} of ${runs.length} runs.`,
    ),
    ...(cuesFailed ? [blameCue(theory, target)] : []),
    "",
  ].join("\n");
}

async function printRivals(
  typology: Typology,
  { targets }: Plan,
  { runs }: Results,
  { show, format }: Flags,
): Promise<void> {
  const rivals = targets.flatMap((target) =>
    findRivals(typology, target, runs).map((rival) => ({ target, rival })),
  );
  const rows = rivals.map(({ target, rival }) => ({
    ...rival,
    system: target.id,
    rival: rival.system.id,
    words: rival.words.length,
    examples: rival.words
      .slice(0, show)
      .map(({ word, target, rival }) => `${word} ${target} (not ${rival ?? "unparsed"})`)
      .join("; "),
  }));
  if (rows.length > 0)
    printAside(
      "Where failed runs ended, with the words that tell each rival from the target and their share of the data:",
      format,
    );
  if (rows.length > 0 || format !== "table") await printRows(COLUMNS, rows, format);
  const legend = rivals.map(({ rival: { system, words } }) =>
    words.length === 0
      ? `${system.id}: the target itself, favoured but not surely enough to converge`
      : `${system.id}: ${system.description}`,
  );
  if (legend.length > 0) printAside(`\n${[...new Set(legend)].join("\n")}`, format);
}

function blameCue(theory: AnyTheory, target: Target): string {
  const failure = dkCueFailure(gatherEvidence(theory, target) as Evidence);
  if (!failure)
    return "No cue misleads dk-cues on this system: it heard noise, or too few of the words.";
  const { cue, source, values, trigger } = failure;
  const effect = values.length > 0 ? `set ${values.join(", ")}` : "had no option left";
  return `The cue behind dk-cues' failure is "${cue}" (${source}). It ${effect}, ${trigger ? `on ${trigger}` : "by default"}.`;
}
