// The options that say which artificial languages learners hear.
import { InputError, readNumber } from "@ictus/core";
import {
  type ConductOptions,
  findSystems,
  LANGUAGE_STATUSES,
  type LearnerChoice,
  planTypology,
  type System,
  type Typology,
  type TypologyPlan,
} from "@ictus/typology";
import { type Command, Option } from "commander";
import { type AttestedLanguages, loadLanguages } from "./attestation.js";
import type { ExperimentFlags } from "./experiment.js";
import {
  attestationOption,
  collect,
  lengthsOption,
  numberOption,
  theoryOption,
} from "./options.js";
import { note } from "./output.js";

/** The values of the options that `addTypologyOptions` adds. */
export interface TypologyFlags extends ExperimentFlags {
  readonly theory?: string;
  readonly lengths?: number[];
  readonly system?: readonly string[];
  readonly threshold?: number;
  readonly noise?: number;
  readonly rimeFrequencies?: Record<string, number>;
  readonly lengthFrequencies?: Record<string, number>;
  readonly trajectories?: number;
  readonly attestation?: string;
}

/** The option that chooses the target systems. */
export function systemOption(): Option {
  const description = 'only this target: an id, a grammar, a language, or "attested"; repeatable';
  return new Option("--system <system>", description).argParser(collect);
}

/** Adds the options for the theory, its words, how they are spoken and when they are learned. */
export function addTypologyOptions(command: Command): Command {
  const share = { min: 0, max: 1 };
  return command
    .addOption(theoryOption())
    .addOption(lengthsOption())
    .addOption(
      numberOption(
        "--threshold <share>",
        "expected accuracy that convergence needs (default: 0.99)",
        share,
      ),
    )
    .addOption(
      numberOption("--noise <share>", "share of words heard with a wrong contour (default: 0)", {
        ...share,
        openMax: true,
      }),
    )
    .option(
      "--rime-frequencies <list>",
      "relative frequencies of rimes: V=1,VC=1,VV=2",
      frequencies,
    )
    .option(
      "--length-frequencies <list>",
      "relative frequencies of lengths: 3=8,4=4,5=2,6=1",
      frequencies,
    )
    .addOption(attestationOption());
}

function frequencies(text: string): Record<string, number> {
  const pairs = text.split(",").map((item): [string, number] => {
    const [name, value, extra] = item.split("=").map((part) => part.trim().toUpperCase());
    if (!value || extra !== undefined) {
      throw new InputError(`Frequencies look like VV=2,VC=0.5 or 3=2,4=1, not "${text}".`);
    }
    return [name, readNumber(`The frequency of ${name}`, value, { min: 0 })];
  });
  if (new Map(pairs).size < pairs.length) throw new InputError(`"${text}" names something twice.`);
  return Object.fromEntries(pairs.sort());
}

/** Plans a typology experiment from a command's options, and finds its attested systems. */
export async function planFromFlags(
  flags: TypologyFlags,
  learners: readonly LearnerChoice[],
): Promise<{
  plan: TypologyPlan;
  attested: AttestedLanguages | undefined;
  options: ConductOptions;
}> {
  let attested: AttestedLanguages | undefined;
  const plan = await planTypology({
    ...flags,
    learners,
    async select(typology: Typology) {
      attested = await loadLanguages(typology, flags.attestation);
      return (
        flags.system?.flatMap((text) => chooseSystems(typology, text, attested)) ?? typology.systems
      );
    },
  });
  return { plan, attested, options: { ...attested } };
}

function chooseSystems(typology: Typology, text: string, attested?: AttestedLanguages): System[] {
  if (text.toLowerCase() === "attested") {
    if (attested) return typology.systems.filter(({ id }) => attested.languages.has(id));
    throw new InputError(
      "No attestation is bundled for this theory and these lengths. See --attestation.",
    );
  }
  const { systems, language } = findSystems(typology, text, attested?.rows);
  if (language && language.status !== "attested") {
    note(`${language.language} is not strictly attested: ${LANGUAGE_STATUSES[language.status]}.`);
  }
  return systems;
}
