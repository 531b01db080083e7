// What holds for every command: repeated options, closed or full output, and Slurm's settings.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { slurmCores, slurmShard } from "../packages/cli/dist/slurm.js";
import { MAX_WORKERS } from "../packages/typology/dist/internal.js";
import { BIN, ROOT, refusal, rows, scratch } from "./ictus.js";

const LIST = join(ROOT, "examples/word-list.tsv");

test("a repeated option adds up or is refused", () => {
  expect(refusal("corpus", "list", LIST, "--show", "nuclei", "--show=onsets")).toMatch(
    /--show takes one value/,
  );
  expect(refusal("corpus", "list", LIST, "--sheet", "a", "--sheet", "b")).toMatch(
    /--sheet takes one value/,
  );
  const path = (name: string, text: string) => {
    const file = join(scratch(), name);
    writeFileSync(file, text);
    return file;
  };
  const overrides = ["wug W AH1 G", "fep F EH1 P"].flatMap((text) => [
    "--overrides",
    path("a.dict", text),
  ]);
  expect(rows("corpus", "build", path("a.txt", "wug fep"), ...overrides)).toHaveLength(2);
});

describe.skipIf(process.platform !== "linux")("output that cannot be written", () => {
  const shell = (line: string, cwd: string) =>
    spawnSync("bash", ["-c", `ictus() { "${process.execPath}" "${BIN}" "$@"; }; ${line}`], {
      cwd,
      encoding: "utf8",
    });

  test("a closed pipe does not stop the report", () => {
    const folder = scratch();
    const line = `ictus learn "${LIST}" --runs 1 --max-steps 100 --out X 2>&1 | true; exit $PIPESTATUS`;
    expect(shell(line, folder).status).toBe(0);
    expect(existsSync(join(folder, "X/report.html"))).toBe(true);
  });

  test.each(["> /dev/full", "> rows.txt"])(
    "no room for %s is one message and a failure",
    (target) => {
      const { status, stderr } = shell(`ulimit -f 1; ictus attest ${target}`, scratch());
      expect(stderr.match(/^error: .*|^\s+at .*/gm)).toEqual([
        expect.stringMatching(/output is incomplete/),
      ]);
      expect(status).toBe(1);
    },
  );
});

describe("Slurm", () => {
  afterEach(() => vi.unstubAllEnvs());
  const array = (id: number, min: number, max: number, count: number, step = 1) => {
    for (const [name, value] of Object.entries({
      ID: id,
      MIN: min,
      MAX: max,
      COUNT: count,
      STEP: step,
    })) {
      vi.stubEnv(`SLURM_ARRAY_TASK_${name}`, `${value}`);
    }
  };
  const begun = (count: number, places: Record<number, number>) => {
    const folder = scratch();
    for (const [id, index] of Object.entries(places)) {
      mkdirSync(join(folder, id));
      writeFileSync(join(folder, id, "manifest.json"), JSON.stringify({ shard: { index, count } }));
    }
    return (id: number) => slurmShard(join(folder, `${id}`));
  };

  test("a node's cores are capped", () => {
    vi.stubEnv("SLURM_CPUS_PER_TASK", "");
    vi.stubEnv("SLURM_CPUS_ON_NODE", `${MAX_WORKERS + 128}`);
    expect(slurmCores()).toBe(MAX_WORKERS);
  });

  test("tasks that are submitted again keep their shards, begun or not", () => {
    array(3, 1, 5, 3, 2);
    expect(begun(8, { 3: 3 })(3)).toEqual({ index: 3, count: 8 });
    expect(begun(8, { 2: 2 })(3)).toEqual({ index: 3, count: 8 });
    expect(begun(8, { 0: 1, 7: 8 })(3)).toEqual({ index: 4, count: 8 });
    expect(() => begun(2, { 1: 1 })(3)).toThrow(/none of the 2 shards/);
  });

  test("a first array with a step is its own split, and an uneven one needs the count", () => {
    array(3, 1, 5, 3, 2);
    expect(begun(3, { 1: 1 })(3)).toEqual({ index: 2, count: 3 });
    array(3, 1, 7, 3);
    expect(() => slurmShard()).toThrow(/ICTUS_SHARDS/);
    vi.stubEnv("ICTUS_SHARDS", "8");
    expect(slurmShard()).toEqual({ index: 3, count: 8 });
  });
});
