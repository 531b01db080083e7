import { aFunction } from "@ictus/core/internal";
import type { RunRecord } from "../experiment/design.js";
import { checkResults, type Results } from "../results/folder.js";
import type { SystemRow } from "../targets/source.js";
import { clusteredRate, median, somersD, wilson } from "./measures.js";

/** One learner's row of the results table. Each `_low` and `_high` bounds a 95% interval, clustered by system. */
export interface Summary {
  readonly learner: string;
  readonly runs: number;
  readonly converged: number;
  /** Systems on which at least one run converged. */
  readonly systems_any: number;
  /** Systems on which every run converged. */
  readonly systems_all: number;
  /** The median data points of the runs that converged. */
  readonly median_steps: number | null;
  /** The data points of all runs. */
  readonly total_steps: number;
  /** Time added up over the workers; null for a part of the systems. */
  readonly seconds: number | null;
  /** The targets that were asked for, and those of them that the theory expresses. Only these are run. */
  readonly targets: number;
  readonly expressed: number;
  /** The systems with any run here. */
  readonly systems: number;
  readonly min_steps: number | null;
  readonly max_steps: number | null;
  readonly rate: number | null;
  readonly rate_low: number | null;
  readonly rate_high: number | null;
  readonly any_rate: number | null;
  readonly any_low: number | null;
  readonly any_high: number | null;
  readonly all_rate: number | null;
  readonly all_low: number | null;
  readonly all_high: number | null;
  /** Somers' D between a run's success and its system's number of grammars. */
  readonly somers_d: number | null;
}

/** How one learner did on one system. */
export interface SystemResult {
  readonly system: SystemRow;
  readonly learner: string;
  readonly runs: readonly RunRecord[];
  readonly converged: number;
}

/** Whether a language is known to have the system. */
export function isAttested({ languages }: SystemRow): boolean {
  return languages !== null && languages.length > 0;
}

/** The runs of each learner on each system, in the experiment's order. */
export function bySystem(results: Results): SystemResult[] {
  checkResults(results);
  const { runs, systems } = results;
  const rows = new Map(systems.map((row) => [row.system, row]));
  const cells: { system: SystemRow; learner: string; runs: RunRecord[]; converged: number }[] = [];
  for (const run of runs) {
    const system = rows.get(run.target);
    if (!system) continue;
    if (cells.at(-1)?.system !== system || cells.at(-1)?.learner !== run.learner) {
      cells.push({ system, learner: run.learner, runs: [], converged: 0 });
    }
    const cell = cells[cells.length - 1];
    cell.runs.push(run);
    cell.converged += Number(run.converged);
  }
  return cells;
}

/** The results table of a typology experiment, over all its systems or those that pass a test. */
export function summarise(results: Results, include?: (system: SystemRow) => boolean): Summary[] {
  if (include !== undefined) aFunction(include, "The test of systems");
  const cells = bySystem(results).filter(({ system }) => include?.(system) ?? true);
  const { design, seconds } = results.manifest;
  const targets = results.systems.filter((system) => include?.(system) ?? true);
  return design.learners.map(({ name, batch }): Summary => {
    const own = cells.filter(({ learner }) => learner === name);
    const runs = own.flatMap((cell) => cell.runs);
    const steps = runs.filter(({ converged }) => converged).map((run) => run.steps);
    steps.sort((a, b) => a - b);
    const any = own.filter(({ converged }) => converged > 0).length;
    const all = own.filter((cell) => cell.converged === cell.runs.length).length;
    const rates = [
      clusteredRate(own.map((cell) => ({ successes: cell.converged, trials: cell.runs.length }))),
      wilson(any, own.length),
      wilson(all, own.length),
    ];
    const cases = own.flatMap(({ system, runs }) =>
      runs.map(({ converged }) => ({ predictor: system.grammars ?? 0, success: converged })),
    );
    return {
      learner: name,
      runs: runs.length,
      converged: steps.length,
      systems_any: any,
      systems_all: all,
      median_steps: batch ? null : median(steps),
      total_steps: runs.reduce((sum, run) => sum + run.steps, 0),
      seconds: include ? null : Number((seconds[name] ?? 0).toFixed(3)),
      targets: targets.length,
      expressed: targets.filter(({ expressed }) => expressed).length,
      systems: own.length,
      min_steps: batch ? null : (steps.at(0) ?? null),
      max_steps: batch ? null : (steps.at(-1) ?? null),
      rate: rates[0]?.rate ?? null,
      rate_low: rates[0]?.low ?? null,
      rate_high: rates[0]?.high ?? null,
      any_rate: rates[1]?.rate ?? null,
      any_low: rates[1]?.low ?? null,
      any_high: rates[1]?.high ?? null,
      all_rate: rates[2]?.rate ?? null,
      all_low: rates[2]?.low ?? null,
      all_high: rates[2]?.high ?? null,
      somers_d: own.some(({ system }) => system.grammars === null) ? null : somersD(cases),
    };
  });
}
