import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ATTESTATIONS } from "../corpora/dist/index.js";
import { acceptorPattern } from "../packages/typology/dist/languages/descriptions/acceptor.js";
import { codePattern } from "../packages/typology/dist/languages/descriptions/priority-code.js";
import { readAcceptor } from "../packages/typology/dist/languages/formats/acceptor-text.js";
import { readSqlDump } from "../packages/typology/dist/languages/formats/sql-dump.js";
import { DATA, ictus, ROOT, refusal, rows } from "./ictus.js";

const DUMP = "stress-typology-heinz-21-06-2007.txt";

describe("ictus attest", () => {
  it("prints the bundled result", () => {
    const languages = rows("attest");
    const attested = languages.filter(({ status }) => status === "attested");
    expect(attested).toHaveLength(321);
    expect(new Set(attested.flatMap(({ systems }) => systems)).size).toBe(42);
    const status = (name) => languages.find(({ language }) => language === name).status;
    expect(["Bulgarian", "Latin, Classical", "Maidu", "German"].map(status)).toEqual([
      "lexical",
      "partial",
      "main-stress-only",
      "no-data",
    ]);
  });

  it("says so where the bundled languages lack words that long", () => {
    expect(refusal("attest", "--lengths", "9")).toMatch(/up to 8 syllables/);
  });
});

describe.skipIf(!DATA)("ictus attest on real data", () => {
  it.each(ATTESTATIONS)("has a current result for $theory $lengths", ({ command, file }) => {
    const { stdout } = ictus(command.split(" ").slice(1), { cwd: join(DATA, "typology") });
    expect(stdout).toBe(readFileSync(file, "utf8"));
  });

  it("finds WALS compatible, never attested", () => {
    const languages = rows("attest", join(DATA, "typology/wals"));
    expect(languages).toHaveLength(502);
    expect(languages.filter(({ status }) => status === "attested")).toEqual([]);
    const [penultimate] = rows("attest", join(ROOT, "examples/acceptors/Penultia.txt"))[0].systems;
    const quechua = languages.find(({ note }) => /^14A-6[^+]*\+ 15A-8[^+]*\+ 17A-5/.test(note));
    expect(quechua.systems).toContain(penultimate);
  });

  it("evaluates codes as the dump's acceptors do, but for the cases in the docs", () => {
    const tables = readSqlDump(readFileSync(join(DATA, "typology", DUMP), "utf8"), DUMP);
    const understood = tables.get("fsa").filter((row) => codePattern(row.get("main")));
    const lines = understood.flatMap((row) => {
      const code = codePattern(row.get("main"));
      const acceptor = acceptorPattern(readAcceptor(row.get("tail"), DUMP), "main");
      const { weights } = acceptor;
      const strings = (n) =>
        n === 0
          ? [[]]
          : strings(n - 1).flatMap((word) =>
              Array.from({ length: weights }, (_, w) => [...word, w]),
            );
      // The first word of each kind of disagreement: another stress, or none at all.
      const first = new Map();
      for (const word of [2, 3, 4, 5, 6].flatMap(strings)) {
        const [ours, theirs] = [code, acceptor].map((p) => [
          ...new Set(p.contours(word).map((contour) => contour.replaceAll("2", "0"))),
        ]);
        const allowed = theirs.length > 0 && theirs.every((contour) => ours.includes(contour));
        if (
          (allowed && (code.unsaid || ours.length === theirs.length)) ||
          first.has(theirs.length > 0)
        )
          continue;
        const cells = [
          row.get("name"),
          word.map((w) => "LHSTU"[w]).join(""),
          ours.join(" "),
          theirs.join(" ") || "rejects",
        ];
        first.set(theirs.length > 0, `| ${cells.join(" | ")} |`);
      }
      return [...first.values()];
    });
    const page = readFileSync(join(ROOT, "docs/methods/attestation.md"), "utf8");
    const table = ["| pattern | word | code | acceptor |", "|---|---|---|---|", ...lines].join(
      "\n",
    );
    expect(page).toContain(`${table}\n\nIctus understands ${understood.length} of`);
  });
});
