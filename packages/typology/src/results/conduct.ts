import { readFileSync } from "node:fs";
import { WHOLE } from "../experiment/design.js";
import type { Plan } from "../experiment/plan.js";
import { type RunnerOptions, runExperiment } from "../experiment/run.js";
import { fillFolder, type Results } from "./folder.js";
import { appendToJournal, recoverJournal } from "./journal.js";
import { type Manifest, type Provenance, RESULTS_FORMAT } from "./manifest.js";
import { systemRows } from "./target-tables.js";

/** Settings for `conduct`. */
export interface ConductOptions extends Omit<RunnerOptions, "earlier">, Partial<Provenance> {
  /** A folder that runs reach as they finish. The same call resumes from it. */
  readonly out?: string | undefined;
  /** The names of the languages that attest each system id. */
  readonly languages?: ReadonlyMap<string, readonly string[]> | undefined;
}

/** Carries out an experiment and gives its results, keeping them in a folder if asked. */
export async function conduct(plan: Plan, options: ConductOptions = {}): Promise<Results> {
  const { out, shard = WHOLE, study, inputs = [], credits = [] } = options;
  const { version } = JSON.parse(
    readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
  );
  const manifest: Manifest = {
    format: RESULTS_FORMAT,
    version,
    complete: true,
    shard,
    study,
    inputs,
    credits,
    seconds: {},
    design: plan.design,
  };
  const make = async (storage: RunnerOptions): Promise<Results> => {
    const { runs, seconds } = await runExperiment(plan, { ...options, ...storage });
    const targets =
      "typology" in plan
        ? { systems: systemRows(plan.systems, options.languages) }
        : { systems: [], dataset: plan.dataset };
    return { manifest: { ...manifest, seconds }, runs, ...targets };
  };
  if (out === undefined) return make({});
  return fillFolder(out, manifest, () =>
    make({
      earlier: recoverJournal(out),
      onBatch(batch): void {
        appendToJournal(out, batch);
        options.onBatch?.(batch);
      },
    }),
  );
}
