// runs.csv and trajectories.csv.
import { join } from "node:path";
import { InputError, readNumber, type TrajectoryPoint, unknownName } from "@ictus/core";
import { atLine, csvPieces, scanTable, type TableRow } from "@ictus/core/tables";
import { type Design, inOrder, placer, type RunRecord, shardPlaces } from "../experiment/design.js";
import { FILES, readResultFile } from "./files.js";
import type { Manifest } from "./manifest.js";

const OUTCOME = ["converged", "steps", "grammar", "probability", "order", "stuck"];
const POINT = ["step", "parameter", "probability"];

function keyColumns({ input }: Design): string[] {
  return [input.kind === "typology" ? "system" : "dataset", "learner", "run"];
}

type Row = Record<string, unknown>;

export function runsCsv(design: Design, runs: readonly RunRecord[]): Iterable<string> {
  const keys = keyColumns(design);
  function* rows(): Generator<Row> {
    // R reads TRUE and FALSE as logical, and spreadsheets leave them as they are.
    for (const run of runs)
      yield { ...run, [keys[0]]: run.target, converged: run.converged ? "TRUE" : "FALSE" };
  }
  return csvPieces([...keys, ...OUTCOME], rows());
}

export function trajectoriesCsv(design: Design, runs: readonly RunRecord[]): Iterable<string> {
  const keys = keyColumns(design);
  function* rows(): Generator<Row> {
    for (const { target, learner, run, trajectory = [] } of runs) {
      for (const { step, probabilities } of trajectory) {
        for (const [i, parameter] of design.parameters.entries()) {
          yield { [keys[0]]: target, learner, run, step, parameter, probability: probabilities[i] };
        }
      }
    }
  }
  return csvPieces([...keys, ...POINT], rows());
}

/** A number in a row. A spreadsheet may have given it a decimal comma. */
export function numberCell(row: TableRow, column: string, integer: boolean = false): number {
  const text = integer ? row.get(column) : row.get(column).replace(",", ".");
  return readNumber(column, text, { min: 0, integer });
}

/** Reads a folder's runs, and checks that each run of its shard is there exactly once. */
export function readRuns(folder: string, { design, shard }: Manifest): RunRecord[] {
  const keys = keyColumns(design);
  const { path, text } = readResultFile(folder, FILES.runs);
  const trajectories = design.trajectories > 0 ? readTrajectories(folder, design) : undefined;
  const placeOf = placer(design);
  const missing = new Set(shardPlaces(design, shard));

  const read = (row: TableRow): RunRecord => {
    const converged = row.get("converged").toUpperCase();
    if (converged !== "TRUE" && converged !== "FALSE") {
      throw new InputError(`converged must be TRUE or FALSE, not "${row.get("converged")}".`);
    }
    // R writes an empty cell back as NA.
    const optional = (column: string): string => row.get(column).replace(/^NA$/, "");
    const trajectory = trajectories?.get(runKey(row, keys));
    const record: RunRecord = {
      target: row.get(keys[0]),
      learner: row.get("learner"),
      run: numberCell(row, "run", true),
      converged: converged === "TRUE",
      steps: numberCell(row, "steps", true),
      grammar: optional("grammar") || null,
      probability: optional("probability") === "" ? null : numberCell(row, "probability"),
      order: optional("order").split(" ").filter(Boolean),
      stuck: optional("stuck") || null,
      ...(trajectory && { trajectory }),
    };
    if (missing.delete(placeOf(record))) return record;
    throw new InputError("this run is listed twice, or is not part of the manifest's experiment.");
  };
  const runs: RunRecord[] = [];
  scanTable(text, path, [...keys, ...OUTCOME], (row) =>
    runs.push(atLine(path, row.line, () => read(row))),
  );
  if (missing.size > 0) {
    throw InputError.at(path, undefined, `${missing.size} of the manifest's runs are missing.`);
  }
  const cut = runs.find((run) => run.run <= design.trajectories && !isWhole(run, design));
  if (cut) {
    const cause = `run ${cut.run} of ${cut.learner} on ${cut.target} is not there in full.`;
    throw InputError.at(join(folder, FILES.trajectories), undefined, cause);
  }
  return inOrder(design, runs);
}

function isWhole({ trajectory = [], steps }: RunRecord, { parameters }: Design): boolean {
  return (
    trajectory.at(-1)?.step === steps &&
    trajectory.every(({ probabilities }) => parameters.every((_, i) => i in probabilities))
  );
}

function runKey(row: TableRow, [target]: readonly string[]): string {
  return `${row.get(target)}\n${row.get("learner")}\n${Number(row.get("run"))}`;
}

function readTrajectories(folder: string, design: Design): Map<string, TrajectoryPoint[]> {
  const keys = keyColumns(design);
  const { path, text } = readResultFile(folder, FILES.trajectories);
  const runs = new Map<string, Map<number, number[]>>();
  scanTable(text, path, [...keys, ...POINT], (row) => {
    atLine(path, row.line, () => {
      const points = runs.get(runKey(row, keys)) ?? new Map<number, number[]>();
      const step = numberCell(row, "step", true);
      const probabilities = points.get(step) ?? [];
      const parameter = design.parameters.indexOf(row.get("parameter"));
      if (parameter < 0) throw unknownName("parameter", row.get("parameter"), design.parameters);
      probabilities[parameter] = numberCell(row, "probability");
      runs.set(runKey(row, keys), points.set(step, probabilities));
    });
  });
  const sorted = (points: Map<number, number[]>): TrajectoryPoint[] =>
    [...points].sort(([a], [b]) => a - b).map(([step, probabilities]) => ({ step, probabilities }));
  return new Map([...runs].map(([key, points]) => [key, sorted(points)]));
}
