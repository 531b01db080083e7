import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { countWords } from "@ictus/corpus/transcripts";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { buildCorpus, openLexicon } from "../packages/corpus/dist/index.js";
import { DATA, ictus, ROOT, refusal, rows, scratch } from "./ictus.js";

const EXAMPLE = join(ROOT, "examples/playtime.cha");

/** The command with little memory and little time. */
function capped(megabytes: number, ...args: string[]) {
  const env = { ...process.env, NODE_OPTIONS: `--max-old-space-size=${megabytes}` };
  return ictus(["corpus", "words", ...args], { env, timeout: 60_000 });
}

function file(name: string, content: string | Uint8Array) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

describe("ictus corpus words", () => {
  test("prints words and counts, the commonest first", () => {
    expect(rows("corpus", "words", EXAMPLE, "--speakers", "*chi", "--age", "1;0-1;6")).toEqual(
      ["banana", "byebye", "giraffe", "horsie"].map((word) => ({ word, count: 1 })),
    );
    expect(rows("corpus", "words", EXAMPLE)[0]).toEqual({ word: "the", count: 16 });
  });

  test.each(["table", "csv"])("reads back its own %s", (format) => {
    const { stdout } = ictus(["corpus", "words", EXAMPLE, "--format", format]);
    expect(rows("corpus", "words", file("words.txt", stdout))).toEqual(
      rows("corpus", "words", EXAMPLE),
    );
  });

  test("one bad file leaves the others' words, marked as incomplete", () => {
    const { status, stdout, stderr } = ictus(["corpus", "words", EXAMPLE, file("bad.cha", "\0")]);
    expect(stdout).toBe(ictus(["corpus", "words", EXAMPLE]).stdout);
    expect(stderr).toMatch(/bad.cha: this is not a text file.*\nINCOMPLETE/);
    expect(status).toBe(2);
  });

  test("refuses a missing file and a bad age", () => {
    expect(refusal("corpus", "words", "gone.cha")).toMatch(/^error: gone.cha: there is no such/);
    expect(refusal("corpus", "words", EXAMPLE, "--age", "young")).toMatch(/not a range of ages/);
  });

  const endless = (start: string, unit: string) => start + unit.repeat(40_000_000 / unit.length);
  test.each([
    ["line.cha", () => endless("@Begin\n*MOT:\t", "a "), /1,000,000 characters/],
    ["comment.xml", () => endless("<CHAT><!--", "a "), /1,000,000 characters/],
    ["deep.xml", () => endless("<CHAT>", "<g>"), /nest over 64/],
    ["quote.csv", () => endless('word,count\n"', "a,1\n"), /1,000,000 characters/],
    ["sentence.conllu", () => endless("", `1\tbanana${"\t_".repeat(8)}\n`), /1,000,000 characters/],
    ["word.txt", () => endless("", "a-"), /1,000,000 characters/],
    [
      "bomb.zip",
      () => zipSync({ "a.cha": new Uint8Array(51_000_000) }, { level: 1 }),
      /100 times its size/,
    ],
  ])("refuses %s within 32 MB", (name, content, cause) => {
    const { status, stderr } = capped(32, file(name, content()));
    expect(stderr).toMatch(cause);
    expect(status).toBe(1);
  });
});

describe.skipIf(!DATA)("real transcripts", () => {
  const data = (path: string) => join(DATA, path);
  const brentTexts = () =>
    readdirSync(data("childes/brent"), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".cha"))
      .map((name) => readFileSync(data(`childes/brent/${name}`), "utf8"));

  test("every good conformance file has the words of its XML twin", async () => {
    const names = readdirSync(data("formats/testchat/good")).filter((name) =>
      name.endsWith(".cha"),
    );
    expect(names).toHaveLength(341);
    for (const name of names) {
      for (const knows of [undefined, () => true]) {
        const [chat, xml] = await Promise.all(
          [`good/${name}`, `good-xml/${name.replace(/cha$/, "xml")}`].map((path) =>
            countWords([data(`formats/testchat/${path}`)], {
              speakers: "all",
              knows,
              lexicon: false,
            }),
          ),
        );
        expect([name, chat.words, chat.problems, xml.problems]).toEqual([name, xml.words, [], []]);
        const others = [chat, xml].map(({ leftOut }) =>
          Object.values(leftOut.languages).reduce((a, b) => a + b, 0),
        );
        expect(others[0]).toBe(others[1]);
      }
    }
  });

  test("no bad conformance file crashes it, and the one that loses words is named", async () => {
    const { files, problems } = await countWords([data("formats/testchat/bad")], {
      speakers: "all",
    });
    expect(files).toHaveLength(78);
    expect(problems).toMatchObject([{ file: expect.stringMatching(/bs5.cha$/), line: 13 }]);
  });

  test("Brent's mothers have CLAN's 577,889 tokens, and the words that they retraced", async () => {
    const tiers = brentTexts().flatMap(
      (text) => text.replaceAll("\n\t", " ").match(/^\*MOT:.*/gm) ?? [],
    );
    const retraced = tiers
      .filter((tier) => tier.includes("[/]"))
      .flatMap((tier) => [...tier.matchAll(/(<[^<>]*>|\S+) (?:\[[^\]]*\] )*?\[\/\]/g)])
      .flatMap(([, scope]) => scope.replace(/\[.*?\]|[<>“”]/g, " ").split(" "))
      .filter((token) => /[a-z]/i.test(token) && !/^(&|0|xxx|yyy|www)/.test(token));
    const { tokens, problems } = await countWords([data("childes/brent")], {
      speakers: ["MOT"],
      language: "all",
      lexicon: false,
    });
    expect([tokens - retraced.length, problems]).toEqual([577_889, []]);
  });

  test("Brent has 76 files with no age, 33 of them unchecked", async () => {
    const options = { age: { min: 0 }, skipComments: ["done through ASR"] };
    const { files } = (await countWords([data("childes/brent")], options)).leftOut;
    expect([files.comment.length, files.unknownAge.length]).toEqual([33, 43]);
    const { stderr } = ictus(["corpus", "words", data("childes/brent"), "--age", "0-99"]);
    expect(stderr).toMatch(/Left out 76 files with no age/);
  });

  test("those 33 are noted, and the words that are counted by default are the corpus's", async () => {
    const { words, files, tokens } = await countWords([data("childes/brent")]);
    const unchecked = files.filter(({ isUnchecked }) => isUnchecked);
    expect(unchecked).toHaveLength(33);
    expect(unchecked.reduce((sum, each) => sum + each.tokens, 0) / tokens).toBeCloseTo(0.15, 1);
    const { lookUp } = await openLexicon();
    const corpus = await buildCorpus([data("childes/brent")]);
    // A spelling with two stresses is two words.
    const built = new Map();
    for (const { spelling, tokens } of corpus.data)
      built.set(spelling, (built.get(spelling) ?? 0) + tokens);
    expect([...words].filter(([word]) => lookUp(word)).sort()).toEqual([...built].sort());
  });

  test("Brent ten times over, 250 MB in one file, needs no more than 32 MB of heap", async () => {
    const path = file("ten.cha", "");
    const once = Buffer.from(brentTexts().join(""));
    for (let i = 0; i < 10; i++) writeFileSync(path, once, { flag: "a" });
    const { words } = await countWords([data("childes/brent")], { lexicon: false });
    const expected = [...words].map(([word, count]) => ({ word, count: 10 * count }));
    expect(JSON.parse(capped(32, path, "--format", "json").stdout)).toEqual(expected);
  });

  test("CABNC's split words are joined", async () => {
    const { words, problems } = await countWords([data("cabnc")]);
    expect(problems).toEqual([]);
    // The counts of "gon na", "in n it" and "du n no" by grep.
    expect(["gonna", "innit", "dunno"].map((word) => words.get(word))).toEqual([310, 77, 48]);
    expect(words.get("n't") ?? 0).toBeLessThan(5);
  });

  test("childes-db's Bernstein is within 1% of the CHAT files", async () => {
    const [db, chat] = await Promise.all(
      ["formats/childes-db/Bernstein.csv", "childes/bernstein"].map((path) =>
        countWords([data(path)]),
      ),
    );
    expect(db.problems).toEqual([]);
    expect(Math.abs(db.tokens / chat.tokens - 1)).toBeLessThan(0.01);
  });

  test("a treebank has the words of its own text lines", async () => {
    const path = data("formats/conllu/en_childes-ud-dev.conllu");
    const sentences = readFileSync(path, "utf8").match(/(?<=^# text = ).*/gm) ?? [];
    const text = await countWords([file("a.txt", sentences.join("\n"))]);
    const treebank = await countWords([path], { speakers: "all" });
    expect(Math.abs(treebank.tokens / text.tokens - 1)).toBeLessThan(0.002);
    expect(treebank.words.get("don't")).toBe(text.words.get("don't"));
  });
});
