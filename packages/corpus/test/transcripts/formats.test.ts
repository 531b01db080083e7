import { describe, expect, test } from "vitest";
import { readAgeRange } from "../../src/transcripts/selection/age.js";
import { read, said, sorted, xml } from "./files.js";

describe("TalkBank XML", () => {
  const text = xml(`<u who="MOT"><w><shortening>be</shortening>cause<mor><stem>x</stem></mor></w>
<w>dat<replacement><w>that</w></replacement></w><w type="filler">um</w><w type="omission">a</w>
<g><w>ice<wk type="cmp"/>cream</w><r times="2"/></g><a type="comments">not speech</a></u>
<u who="CHI"><w>no</w></u><u who="MOT"><w>last</w></u>`);

  test("has CHAT's words and filters", async () => {
    expect(said(await read("a.xml", text))).toBe("because ice+cream ice+cream last that");
    expect(said(await read("a.xml", text, { knows: () => true }))).toMatch(/^cause dat ice/);
    expect((await read("a.xml", text, { age: { min: 14 } })).tokens).toBe(5);
    expect((await read("a.xml", text, { age: { min: 15 } })).leftOut.files.age).toEqual(["a.xml"]);
    expect((await read("a.xml", text, { skipComments: ["invented"] })).tokens).toBe(0);
  });

  test("keeps the utterances before a cut", async () => {
    const counts = await read("a.xml", text.slice(0, text.indexOf("ast<")));
    expect(counts.tokens).toBe(4);
    expect(counts.problems).toMatchObject([{ line: 7, cause: expect.stringMatching(/cut off/) }]);
  });

  test("refuses other XML, and expands no entity", async () => {
    await expect(read("a.xml", "<html/>")).rejects.toThrow(/not TalkBank XML/);
    const entity = '<!DOCTYPE CHAT [<!ENTITY e "word">]><CHAT><u who="MOT"><w>&e;</w></u></CHAT>';
    await expect(read("a.xml", entity)).rejects.toThrow(/undefined entity/);
  });
});

describe("childes-db", () => {
  const text = `id,gloss,num_tokens,speaker_code,speaker_role,target_child_age
1,"look
xxx ice+cream",3,MOT,Mother,395.6875
2,ball,1,CHI,Target_Child,395.6875
3,NA,1,FAT,Father,NA
4,NA,0,FAT,Father,800
`;

  test("filters by row", async () => {
    expect(said(await read("a.csv", text))).toBe("ice+cream look na");
    const { words, leftOut } = await read("a.csv", text, { age: { min: 13, max: 13 } });
    expect([...words.keys()]).toEqual(["ice+cream", "look"]);
    expect(leftOut.utterances).toEqual({ speaker: 1, age: 1, unknownAge: 1 });
  });

  test("does not guess whether small ages are days or months", async () => {
    const months = text.replaceAll("395.6875", "12.9997").replace("800", "26");
    const age = { min: 13, max: 13 };
    await expect(read("a.csv", months, { age })).rejects.toThrow(/days or months/);
    expect((await read("a.csv", months, { age, ageUnit: "months" })).tokens).toBe(2);
  });

  test("reads exports of tokens and of types", async () => {
    const tokens = "gloss,replacement,speaker_role\ndat,that,Mother\ncat,,Mother\n";
    expect(said(await read("a.csv", tokens))).toBe("cat that");
    expect(said(await read("a.csv", "gloss;count;speaker_role\nhi;2;Mother\n"))).toBe("hi hi");
  });

  test("reports damage by line", async () => {
    expect((await read("a.csv", `${text}5,bana`)).problems).toMatchObject([{ line: 7 }]);
    await expect(read("a.csv", `${text}5,"a\n6,b\n`)).rejects.toThrow(/line 7: a quoted cell/);
    await expect(read("a.csv", "id,gloss\n1,hi\n")).rejects.toThrow(/no speaker_role/);
  });
});

describe("CoNLL-U", () => {
  const tokens = (...rows: string[]) =>
    rows
      .map((row) => row.split(" "))
      .map(([id, form, tag = "X"]) => `${id}\t${form}\t_\t${tag}${"\t_".repeat(6)}\n`)
      .join("");
  const text = `# speaker_role = Mother\n# speaker_age = 20.5
${tokens("1-2 Don't", "1 Do", "2 not", "2.1 unsaid", "3 gon", "4 na", "5 ! PUNCT")}
# speaker_role = Target_Child\n${tokens("1 no")}\n`;

  test("counts a multiword token once, and filters by sentence", async () => {
    expect(said(await read("a.conllu", text))).toBe("don't gonna");
    expect(said(await read("a.txt", text, { speakers: ["CHI"] }))).toBe("no");
    expect((await read("a.conllu", text, { age: { max: 19 } })).tokens).toBe(0);
  });

  test("reports a cut-off line", async () => {
    expect((await read("a.conllu", `${text}1\tbana`)).problems).toMatchObject([{ line: 14 }]);
  });
});

describe("word-frequency lists", () => {
  test.each([
    ["a.csv", "word,count\nBanana,1200\nNA,2\ngloss,1\nzero,0\n"],
    [
      "a.csv",
      '\uFEFFMy list\r\n\r\n"";"Freq";"Word"\r\n1;1 200;banana\r\n;;\r\n2;2,0;NA\r\n3;1;gloss',
    ],
    ["a.txt", "word    count\nbanana  1,200\nna          2\ngloss       1\n"],
    ["a.txt", "   1200 banana\n      2 NA\n      1 gloss\n"],
    ["a.tsv", "# a comment\nbanana\t1.2e+03\nna\t1\nNA\t1\ngloss\t1\n"],
    ["a.csv", 'gloss,1\n"banana","1,200"\nna,2\n'],
  ])("%s: %j", async (name, text) => {
    const { words, problems } = await read(name, text);
    expect([Object.fromEntries(words), problems]).toEqual([{ banana: 1200, na: 2, gloss: 1 }, []]);
  });

  test.each([
    ["word,count\na,1\nb,2\nc,1.200\n", /whole number/],
    ["word;count\na;1\nb;2\nc;1,200\n", /whole number/],
    ["word,count\na,1\nb,2\nc,-1\n", /whole number/],
    ["word,count\na,1\nb,2\nc,1,200\n", /more cells/],
    ["word,count\na,1\nb,2\n,4\n", /no word/],
    ["word,count\na,1\nb,2\nTotal,3\n", /sum of the rows/],
    ["\na,1\nb,2\nc,1,200\n", /more cells/],
  ])("%j has a bad last row", async (text, cause) => {
    const counts = await read("a.csv", text);
    expect(said(counts)).toBe("a b b");
    expect(counts.problems).toMatchObject([{ line: 4, cause: expect.stringMatching(cause) }]);
  });
});

describe("plain text", () => {
  test("parts words from punctuation", async () => {
    const text = "‘Don’t!’ said Mary 's well-fed cat—twice...or 3.5 times (null).\n";
    expect(said(await read("a.txt", text))).toBe(
      sorted("don't said mary's well-fed cat twice or 3.5 times null"),
    );
  });

  test("a sentence with a number is not a list, and the format can be given", async () => {
    expect(said(await read("a.txt", "I am 3\n"))).toBe("3 am i");
    expect(said(await read("a.txt", "room 3\n", { format: "text" }))).toBe("3 room");
  });

  test("may be one line of any length", async () => {
    const { words } = await read("a.txt", "they do n't ".repeat(100_000));
    expect(Object.fromEntries(words)).toEqual({ they: 100_000, "don't": 100_000 });
  });
});

test("ranges of ages", () => {
  expect(["9-15", "0;9-1;3", "-12", "24-", "18"].map(readAgeRange)).toEqual([
    { min: 9, max: 15 },
    { min: 9, max: 15 },
    { max: 12 },
    { min: 24 },
    { min: 18, max: 18 },
  ]);
  for (const text of ["", "-", "1.5", "1-2-3", "one"])
    expect(() => readAgeRange(text)).toThrow(/not a range/);
});
