import { join } from "node:path";
import { InputError } from "@ictus/core";
import type { z } from "zod";
import { countRuns, type Design, type Shard } from "../experiment/design.js";
import { MAX_RUNS } from "../experiment/plan.js";
import { FILES, readResultFile, writeWhole } from "./files.js";

/** The format version of results folders. */
export const RESULTS_FORMAT = 1;

/** Where an experiment's inputs came from. */
export interface Provenance {
  /** The published study that it repeats, if any. */
  readonly study?: string | undefined;
  readonly inputs: readonly { readonly name: string; readonly sha256: string }[];
  readonly credits: readonly string[];
}

/** What a results folder holds, and how it was made. */
export interface Manifest extends Provenance {
  readonly format: number;
  /** The version of Ictus that made the runs. */
  readonly version: string;
  /** Whether every run of the shard is in `runs.csv`. */
  readonly complete: boolean;
  readonly shard: Shard;
  /** The time that each learner took, added up over the workers. */
  readonly seconds: Readonly<Record<string, number>>;
  readonly design: Design;
}

async function manifestSchema(): Promise<z.ZodType<Manifest>> {
  const { z } = await import("zod");
  const count = z.int().positive();
  const numbers = z.record(z.string(), z.number());
  const input = z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("typology"),
      lengths: z.array(count),
      threshold: z.number(),
      noise: z.number().optional(),
      rimeFrequencies: numbers.optional(),
      lengthFrequencies: numbers.optional(),
    }),
    z.object({ kind: z.literal("corpus"), monosyllables: z.boolean(), sha256: z.string() }),
  ]);
  const settings = z.record(z.string(), z.union([z.number(), z.string()]));
  return z.object({
    format: z.literal(RESULTS_FORMAT),
    version: z.string(),
    complete: z.boolean(),
    shard: z.object({ index: count, count }).refine((shard) => shard.index <= shard.count),
    study: z.string().optional(),
    inputs: z.array(z.object({ name: z.string(), sha256: z.string() })),
    credits: z.array(z.string()),
    seconds: numbers,
    design: z
      .object({
        theory: z.string(),
        parameters: z.array(z.string()),
        input,
        learners: z.array(z.object({ name: z.string(), settings, maxSteps: count })).min(1),
        runs: count.max(MAX_RUNS),
        seed: z.int(),
        checkEvery: count,
        trajectories: z.int(),
        modules: z.record(z.string(), z.string()),
        targets: z.array(z.string()).min(1),
      })
      .refine((design) => countRuns(design) <= MAX_RUNS),
  });
}

/** Reads and checks a results folder's manifest. */
export async function readManifest(folder: string): Promise<Manifest> {
  const { path, text } = readResultFile(folder, FILES.manifest);
  const refuse = (cause: string): never => {
    throw InputError.at(path, undefined, cause);
  };
  let json: { format?: unknown } | null = null;
  try {
    json = JSON.parse(text);
  } catch (error) {
    refuse(`this is not JSON: ${(error as Error).message}.`);
  }
  if (typeof json?.format === "number" && json.format > RESULTS_FORMAT) {
    refuse(`these results are in format ${json.format}, which needs a newer version of Ictus.`);
  }
  const { data, error } = (await manifestSchema()).safeParse(json);
  const issue = error?.issues[0];
  return (
    data ?? refuse(`this is not an Ictus manifest (${issue?.path.join(".")}: ${issue?.message}).`)
  );
}

export function writeManifest(folder: string, manifest: Manifest): void {
  const { design, ...rest } = manifest;
  writeWhole(join(folder, FILES.manifest), `${JSON.stringify({ ...rest, design }, null, 2)}\n`);
}

/** Says how two manifests' experiments differ, or nothing if their runs may be put together. */
export function experimentDifference(a: Manifest, b: Manifest): string | undefined {
  const facts = ({ version, design, inputs }: Manifest): Record<string, unknown> => {
    const { input, learners, ...rest } = design;
    return {
      "Ictus version": version,
      ...input,
      learners: learners.map(({ name }) => name),
      maxSteps: learners.map(({ maxSteps }) => maxSteps),
      settings: learners.map(({ settings }) => settings),
      ...rest,
      inputs: inputs.map(({ sha256 }) => sha256),
    };
  };
  const [first, second] = [facts(a), facts(b)];
  const show = (value: unknown): string => JSON.stringify(value) ?? "none";
  const key = Object.keys({ ...first, ...second }).find((k) => show(first[k]) !== show(second[k]));
  if (!key) return undefined;
  const values = `${show(first[key])}, not ${show(second[key])}`;
  return values.length < 120 ? `${key} ${values}` : `other ${key}`;
}
