import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { readPage, runExamples } from "./examples.js";
import { BIN, ROOT, scratch } from "./ictus.js";

const within = (folder, recursive = false) =>
  readdirSync(join(ROOT, folder), { recursive }).map((name) => join(folder, name));

const PAGES = [
  ...[".", "corpora", ...within("packages")].flatMap((folder) => within(folder)),
  ...["docs", "examples"].flatMap((folder) => within(folder, true)),
].filter((path) => path.endsWith(".md"));

/** Runs a page's examples in a folder like a user's project, with Ictus installed in it. */
function runPage(path) {
  const folder = scratch();
  const bin = join(folder, "node_modules/.bin");
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  mkdirSync(bin, { recursive: true });
  symlinkSync(BIN, join(bin, "ictus"));
  for (const scope of ["node_modules/@ictus", "node_modules/@types"]) {
    symlinkSync(join(ROOT, scope), join(folder, scope));
  }
  return runExamples(path, folder, bin, ["--skipLibCheck", "--allowJs"]);
}

/** The anchors of a page, as GitHub makes them. */
function anchors(path) {
  const { prose } = readPage(path);
  const found = [...prose.matchAll(/<a id="([^"]+)"/g)].map(([, id]) => id);
  for (const [, heading] of prose.matchAll(/^#+ (.*)/gm)) {
    const slug = heading
      .replace(/\]\([^)]*\)/g, "")
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
    let unique = slug;
    for (let n = 1; found.includes(unique); n++) unique = `${slug}-${n}`;
    found.push(unique);
  }
  return found;
}

function brokenLinks(path) {
  const prose = readPage(path).prose.replace(/`[^`\n]*`/g, "");
  const links = prose.matchAll(/\]\(([^)\s]+)|^\[[^\]^]+\]: (\S+)|(?:src|href)="([^"]+)"/gm);
  return [...new Set([...links].map((match) => match[1] ?? match[2] ?? match[3]))]
    .filter((link) => !/^[a-z]+:/.test(link))
    .filter((link) => {
      const [file, anchor] = decodeURI(link).split("#");
      const target = file ? resolve(dirname(path), file) : path;
      if (!existsSync(target)) return true;
      return anchor && target.endsWith(".md") && !anchors(target).includes(anchor);
    });
}

describe.each(PAGES)("%s", (page) => {
  const path = join(ROOT, page);

  test("has no broken links", () => {
    expect(brokenLinks(path)).toEqual([]);
  });

  if (readPage(path).examples.length > 0) {
    test("has examples that run", () => {
      expect(() => runPage(path)).not.toThrow();
    });
  }
});

describe("these checks themselves", () => {
  const page = (text) => {
    const path = join(scratch(), "page.md");
    writeFileSync(path, text);
    return path;
  };
  const block = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n`;

  test("run blocks in order in one folder, and skip the other kinds", () => {
    const read = 'import fs from "node:fs"; console.log(fs.readFileSync("a", "utf8").trim());';
    const path = page(block("sh", "echo one > a") + block("bash", "false") + block("ts", read));
    expect(runPage(path)).toEqual(["", "one\n"]);
  });

  test.each([
    ["sh", "ictus nonsense\ntrue", /unknown command/],
    ["ts", 'import { parseWord } from "@ictus/core"; parseWord(1);', /TS2345/],
    ["ts", 'import { parseWord } from "@ictus/core"; parseWord("Q");', /InputError/],
  ])("fail on the %s block %j", (language, code, cause) => {
    expect(() => runPage(page(block(language, code)))).toThrow(cause);
  });

  test("find missing files and anchors", () => {
    const path = page("# A `b`, c\n[1](#a-b-c) [2](page.md#d) [3](gone.md) `[4](code.md)`\n");
    expect(brokenLinks(path)).toEqual(["page.md#d", "gone.md"]);
  });
});
