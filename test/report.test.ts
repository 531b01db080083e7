import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ictus, refusal, rows, scratch } from "./ictus.js";

const SMALL = ["--theory", "halle-vergnaud", "--runs", "2", "--max-steps", "300", "--workers", "1"];
const read = (...path: string[]) => readFileSync(join(...path), "utf8");

function typology(...args: string[]) {
  const out = join(scratch(), "results");
  return { out, printed: rows("typology", ...SMALL, "--learner", "edpl", ...args, "--out", out) };
}

describe("ictus report", () => {
  it("prints the experiment's rows and writes the page that --out wrote", () => {
    const { out, printed } = typology();
    const page = read(out, "report.html");
    expect(rows("report", out)).toEqual(printed);
    expect(read(out, "report.html")).toBe(page);
  });

  it("does the same for a corpus, and marks another target if asked", () => {
    const out = join(scratch(), "results");
    const printed = rows("learn", "english-child-directed", ...SMALL, "--out", out);
    const page = read(out, "report.html");
    expect(rows("report", out)).toEqual(printed);
    expect(read(out, "report.html")).toBe(page);
    const target = "QI,Em-None,Ft-Dir-Left,Unb,Ft-Hd-Left";
    rows("report", out, "--target", target.toLowerCase(), "--figures", join(out, "figures"));
    expect(read(out, "figures/grammar-ranking.svg")).toContain(`The diamond is target: ${target}`);
  });

  it("prints a replication's figures", () => {
    const out = join(scratch(), "results");
    const printed = rows(
      "replicate",
      "pearl-2011",
      "--runs",
      "1",
      "--max-steps",
      "500",
      "--out",
      out,
    );
    expect(rows("report", out)).toEqual(printed);
  });

  it("leaves alone a page or a figure that the user has changed", () => {
    const { out } = typology();
    const figures = join(out, "figures");
    const save = ["report", out, "--figures", figures, "--figure", "learning-curves"];
    rows(...save);
    expect(readdirSync(figures)).toEqual(["learning-curves.csv", "learning-curves.svg"]);
    appendFileSync(join(figures, "learning-curves.svg"), "<!-- mine -->");
    expect(refusal("report", out, "--figures", figures)).toMatch(
      /learning-curves\.svg.*--overwrite/,
    );
    expect(readdirSync(figures)).toHaveLength(2);
    rows(...save, "--overwrite");
    expect(read(figures, "learning-curves.svg")).not.toContain("mine");

    const edited = read(out, "report.html").replace("<title>", "<title>My ");
    writeFileSync(join(out, "report.html"), edited);
    expect(refusal("report", out)).toMatch(/report\.html.*left as it is.*--page/);
    rows("report", out, "--page", join(out, "new.html"));
    expect(read(out, "report.html")).toBe(edited);
    expect(read(out, "new.html")).toContain("<title>Learning");
    expect(refusal(...save.slice(0, -1), "learning-curve")).toContain('mean "learning-curves"');
  });

  it("writes no page for a shard, and one for the merged whole", () => {
    const shards = ["1/2", "2/2"].map((shard) => typology("--shard", shard).out);
    expect(refusal("report", shards[0])).toMatch(/shard 1\/2.*ictus merge/);
    expect(existsSync(join(shards[0], "report.html"))).toBe(false);
    const out = join(scratch(), "whole");
    rows("merge", ...shards, "--out", out);
    expect(read(out, "report.html")).toBe(read(typology().out, "report.html"));
  });

  it("loads a theory's module only when the user names it and its hash is right", () => {
    const folder = scratch();
    const [module, loaded, out] = ["edge.mjs", "loaded", "results"].map((n) => join(folder, n));
    // The theory's name is its own path, as a results folder from a stranger might have it.
    writeFileSync(
      module,
      `import { writeFileSync } from "node:fs";
      writeFileSync(${JSON.stringify(loaded)}, "");
      export default {
        name: ${JSON.stringify(module)}, parameters: [{ name: "Left" }], detail: "main",
        parse: ({ Left }, { length }) => ({ stress: "1"[Left ? "padEnd" : "padStart"](length, "0") }),
      };`,
    );
    rows("typology", ...SMALL.slice(2), "--theory", module, "--learner", "edpl", "--out", out);
    const full = read(out, "report.html");
    rmSync(loaded);

    expect(ictus(["report", out]).stderr).toContain("is kept as it is");
    expect(read(out, "report.html")).toBe(full);
    rmSync(join(out, "report.html"));
    expect(ictus(["report", out]).stderr).toMatch(/left out.*--theory PATH/);
    expect(read(out, "report.html")).not.toBe(full);
    writeFileSync(join(folder, "changed.mjs"), `${read(module)}\n`);
    expect(refusal("report", out, "--theory", join(folder, "changed.mjs"))).toContain(
      "has changed",
    );
    expect(existsSync(loaded)).toBe(false);

    rows("report", out, "--theory", module);
    expect(read(out, "report.html")).toBe(full);
  });
});
