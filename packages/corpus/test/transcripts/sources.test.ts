import { createHash } from "node:crypto";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { countWords } from "../../src/transcripts/index.js";
import { chat, folder, read, said, xml } from "./files.js";

const ONE = chat("*MOT:\tone .");
const TWO = chat("*MOT:\ttwo .");

function zip(files: Record<string, string | Uint8Array>, level: 0 | 6 = 6) {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

test("a folder and its zip file give the transcripts, not the notes beside them", async () => {
  const files = { "c/a/1.cha": ONE, "c/2.CHA": TWO, "c/notes.txt": "note", "c/._2.cha": "\0" };
  for (const counts of [
    await countWords([join(folder(files), "c")]),
    await read("c.zip", zip(files)),
  ]) {
    expect([said(counts), counts.problems]).toEqual(["one two", []]);
    expect(counts.leftOut.files.notTranscript).toHaveLength(2);
  }
  expect(said(await countWords([folder({ "a.txt": "hi", "README.txt": "no" })]))).toBe("hi");
});

test("names and hashes do not depend on the order or the place of the paths", async () => {
  const [x, y] = [0, 1].map(() => folder({ "b/1.cha": ONE, "a.cha": TWO }));
  const counts = await countWords([join(x, "b"), join(x, "a.cha")], { hash: true });
  expect(await countWords([join(y, "a.cha"), join(y, "b/")], { hash: true })).toEqual(counts);
  const hash = createHash("sha256").update(ONE).digest("hex");
  expect(counts.files[1]).toEqual({ name: "b/1.cha", format: "chat", tokens: 1, hash });
});

test("a file counts once: named twice, linked, zipped beside itself, or as its XML twin", async () => {
  const root = folder({
    "c/1.cha": ONE,
    "c/1.xml": xml('<u who="MOT"><w>one</w></u>'),
    "c.zip": zip({ "c/1.cha": ONE, "c/2.cha": TWO }),
  });
  symlinkSync(root, join(root, "c/loop"));
  symlinkSync(join(root, "c/1.cha"), join(root, "link.cha"));
  const counts = await countWords([root, join(root, "c/1.cha")]);
  expect(said(counts)).toBe("one two");
  expect(counts.leftOut.files.repeated).toHaveLength(5);
});

test("copies elsewhere are counted, and pointed out by their PID", async () => {
  const text = ONE.replace("@Begin", "@PID:\t1\n@Begin");
  const counts = await countWords([folder({ "a.cha": text, "b.cha": text })]);
  expect([counts.tokens, counts.copies]).toEqual([2, [expect.stringMatching(/b.cha$/)]]);
});

const whole = zip({ "1.cha": TWO }, 0);
test.each([
  ["empty.cha", "", /is empty/],
  ["blank.cha", "\uFEFF \r\n", /is empty/],
  ["binary.cha", Buffer.from([0x89, 0x50, 0, 1, 2]), /not a text file/],
  ["zipped.cha", whole, /not a text file/],
  ["prose.cha", "Once upon a time\n", /not a CHAT transcript/],
  ["cut.zip", whole.subarray(0, -30), /damaged or cut off/],
  [
    "changed.zip",
    Buffer.from(whole.toString("latin1").replace("two", "too"), "latin1"),
    /checksum/,
  ],
  ["nested.zip", zip({ "inner.zip": whole }), /inside another/],
  ["pictures.zip", zip({ "a.png": "x" }), /no transcripts/],
  ["deep.xml", xml(`<u who="MOT">${"<g>".repeat(70)}`), /nest over 64 deep/],
  ["long.cha", chat(`*MOT:\ta${"\n\ta".repeat(600_000)}`), /1,000,000 characters/],
  ["ruined.cha", chat(`*MOT:\ttwo .${"\n*MOT:\t[".repeat(101)}`), /Over 100 lines/],
])("%s gets a clear message, and loses no other file", async (name, content, cause) => {
  await expect(read(name, content)).rejects.toThrow(cause);
  const counts = await countWords([folder({ [name]: content, "good.cha": ONE })]);
  expect(said(counts)).toBe("one");
  expect(counts.problems).toMatchObject([
    { file: expect.stringContaining(name), cause: expect.stringMatching(cause) },
  ]);
});

test("a missing path, an empty folder and folders nested too deep are named", async () => {
  const root = folder({ "a.cha": ONE, [`${"d/".repeat(70)}b.cha`]: TWO });
  await expect(countWords([root, join(root, "gone")])).rejects.toThrow(/gone: there is no such/);
  await expect(countWords([folder({})])).rejects.toThrow(/no transcripts/);
  expect((await countWords([root])).problems[0].cause).toMatch(/nest over 64 deep/);
});
