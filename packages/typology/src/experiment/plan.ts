import { readFile } from "node:fs/promises";
import {
  type Dataset,
  type Evidence,
  gatherEvidence,
  InputError,
  languageEvidence,
  mergeShapes,
  Random,
  readNumber,
  type Speech,
  type Theory,
} from "@ictus/core";
import { hashShapes, sha256 } from "../hash.js";
import { loadLearner, loadTheory, modulePath } from "../modules.js";
import { enumerateSystems, type System, type Typology } from "../systems/enumerate.js";
import { countRuns, type Design, type LearnerDesign } from "./design.js";

/** The most runs that one experiment may have. */
export const MAX_RUNS = 1_000_000;

// Each is up to 200 rows a parameter.
const MAX_TRAJECTORIES = 1500;

/** A learner's name with settings or its module's path, and optionally a cap of its own. */
export type LearnerChoice = string | { readonly learner: string; readonly maxSteps: number };

/** What every experiment takes. */
export interface ExperimentOptions {
  /** A built-in theory's name or a module's path; `dresher-kaye` by default. */
  readonly theory?: string | undefined;
  readonly learners: readonly LearnerChoice[];
  /** Runs of each learner on each target; 10 by default. */
  readonly runs?: number | undefined;
  /** The most data points in a run: 100,000 on a typology and 1,666,667 on a corpus by default. */
  readonly maxSteps?: number | undefined;
  /** Data points between tests of convergence; 100 by default. */
  readonly checkEvery?: number | undefined;
  /** 1 by default. */
  readonly seed?: number | undefined;
  /** How many runs of each learner on each target keep their trajectories; none by default. */
  readonly trajectories?: number | undefined;
}

/** An experiment on a theory's stress systems. */
export interface TypologyOptions extends ExperimentOptions, Speech {
  /** 3 to 6 syllables by default. */
  readonly lengths?: readonly number[] | undefined;
  /** The expected accuracy that convergence needs; 0.99 by default. */
  readonly threshold?: number | undefined;
  /** Chooses the targets; every system by default. */
  select?(typology: Typology): readonly System[] | Promise<readonly System[]>;
}

/** An experiment on one dataset. */
export interface CorpusOptions extends ExperimentOptions {
  /** Lets learners attend to monosyllables. */
  readonly monosyllables?: boolean | undefined;
}

/** What a plan holds, whether it is for a typology or for a dataset. */
export interface CommonPlan {
  readonly design: Design;
  readonly theory: Theory;
  /** What worker threads load. */
  readonly references: { readonly theory: string; readonly learners: readonly string[] };
}

/** A checked experiment on a typology, ready to run. */
export interface TypologyPlan extends CommonPlan {
  readonly typology: Typology;
  /** The target systems, in the order of `design.targets`. */
  readonly systems: readonly System[];
}

/** A checked experiment on a dataset, ready to run. */
export interface CorpusPlan extends CommonPlan {
  /** The dataset as counts of shapes. */
  readonly dataset: Dataset;
  readonly evidence: Evidence;
}

/** A checked experiment: targets × learners × runs. */
export type Plan = TypologyPlan | CorpusPlan;

/** Plans runs of each learner on each stress system of a theory. */
export async function planTypology(options: TypologyOptions): Promise<TypologyPlan> {
  const { noise = 0, rimeFrequencies, lengthFrequencies } = options;
  const threshold = readNumber("The threshold", options.threshold ?? 0.99, { min: 0, max: 1 });
  const { theory, complete } = await prepare(options, 100_000);
  const typology = enumerateSystems(theory, options.lengths);
  const chosen = new Set((await options.select?.(typology)) ?? typology.systems);
  const systems = typology.systems.filter((system) => chosen.has(system));
  if (systems.length === 0) throw new InputError("No stress system is chosen as a target.");
  const speech = { noise, rimeFrequencies, lengthFrequencies };
  const plan = complete(
    { kind: "typology", lengths: typology.lengths, threshold, ...speech },
    systems.map(({ id }) => id),
    languageEvidence(typology.predictions, systems[0].codes[0], speech),
  );
  return { ...plan, typology, systems };
}

/** Plans runs of each learner on a dataset. */
export async function planCorpus(corpus: Dataset, options: CorpusOptions): Promise<CorpusPlan> {
  const { monosyllables = false } = options;
  const { theory, complete } = await prepare(options, 1_666_667);
  const dataset = { ...corpus, data: mergeShapes(corpus.data, corpus.detail) };
  const evidence = gatherEvidence(theory, dataset, { monosyllables });
  const input = { kind: "corpus", monosyllables, sha256: hashShapes(dataset) } as const;
  const plan = complete(input, [dataset.name], evidence);
  return { ...plan, dataset, evidence };
}

interface Prepared {
  readonly theory: Theory;
  complete(input: Design["input"], targets: readonly string[], sample: Evidence): CommonPlan;
}

// Everything that can be checked before the slow part, which is parsing every word.
async function prepare(options: ExperimentOptions, defaultSteps: number): Promise<Prepared> {
  const whole = (name: string, value: number, min: number): number =>
    readNumber(name, value, { min, integer: true });
  const runs = whole("The number of runs", options.runs ?? 10, 1);
  const seed = whole("The seed", options.seed ?? 1, 0);
  const checkEvery = whole("The check interval", options.checkEvery ?? 100, 1);
  const kept = Math.min(runs, whole("The number of trajectories", options.trajectories ?? 0, 0));
  if (options.learners.length === 0) throw new InputError("Name at least one learner.");

  const choices = options.learners.map((choice) =>
    typeof choice === "string"
      ? { learner: choice, maxSteps: options.maxSteps ?? defaultSteps }
      : choice,
  );
  const references = {
    theory: options.theory ?? "dresher-kaye",
    learners: choices.map(({ learner }) => learner),
  };
  const theory = await loadTheory(references.theory);
  const loaded = await Promise.all(references.learners.map(loadLearner));
  const learners = loaded.map(({ name, settings }, i): LearnerDesign => {
    if (loaded.findIndex((other) => other.name === name) < i) {
      throw new InputError(`The learner ${name} is given twice.`);
    }
    return { name, settings, maxSteps: whole("The cap on steps", choices[i].maxSteps, 1) };
  });

  const modules: [string, string][] = [];
  const names = [theory.name, ...learners.map(({ name }) => name.split(":")[0])];
  for (const [i, reference] of [references.theory, ...references.learners].entries()) {
    const path = modulePath(reference);
    if (path) modules.push([names[i], sha256(await readFile(path))]);
  }

  return {
    theory,
    complete(input, targets, sample): CommonPlan {
      const design: Design = {
        theory: theory.name,
        parameters: theory.parameters.map(({ name }) => name),
        input,
        learners,
        runs,
        seed,
        checkEvery,
        trajectories: kept,
        modules: Object.fromEntries(modules),
        targets,
      };
      if (countRuns(design) > MAX_RUNS) {
        throw new InputError(
          `${countRuns(design)} runs is past the limit of ${MAX_RUNS} in one experiment. ` +
            "Use fewer runs, and repeat it with other seeds.",
        );
      }
      const traced = learners.length * targets.length * kept;
      if (traced > MAX_TRAJECTORIES) {
        throw new InputError(
          `${traced} trajectories is past the limit of ${MAX_TRAJECTORIES} in one experiment. ` +
            "Keep fewer, or choose fewer learners or systems.",
        );
      }
      // A learner that does not suit the theory says so now, and not an hour into the job.
      for (const learner of loaded) learner.start(sample, new Random(seed));
      return { design, theory, references };
    },
  };
}
