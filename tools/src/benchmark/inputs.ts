// Invented inputs of any size, the same on every machine.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@ictus/core";
import { strToU8, zipSync } from "fflate";

const STEMS = (
  "the you a it look is that what baby go want little doggie over again open bottle water " +
  "yellow finger blanket banana giraffe elephant dinosaur umbrella tomato kangaroo butterfly " +
  "alligator afternoon cucumber octopus basketball caterpillar television refrigerator"
).split(" ");
const ENDINGS = ["", "", "", "", "s", "'s", "ing", "ed", "ie", "ish"];
const UTTERANCES_A_FILE = 1000;

function utterances(count: number): string[][] {
  const random = new Random("benchmark");
  const pick = (from: readonly string[]): string =>
    from[Math.floor(random.uniform() ** 3 * from.length)];
  return Array.from({ length: count }, () =>
    Array.from({ length: 1 + random.below(8) }, () => pick(STEMS) + pick(ENDINGS)),
  );
}

function chatFiles(said: readonly string[][]): [string, string][] {
  const header =
    "@UTF8\n@Begin\n@Languages:\teng\n@Participants:\tMOT Mother\n@ID:\teng|x|MOT|||||Mother|||\n";
  const tiers = said.map(
    (words) => `*MOT:\t${words.join(" ")} .\n%mor:\tn|${words.join(" n|")} .\n`,
  );
  return Array.from({ length: tiers.length / UTTERANCES_A_FILE }, (_, i) => {
    const part = tiers.slice(i * UTTERANCES_A_FILE, (i + 1) * UTTERANCES_A_FILE);
    return [`${i}.cha`, `${header}${part.join("")}@End\n`];
  });
}

const lines = (said: readonly string[][], line: (words: string[], i: number) => string): string =>
  said.map((words, i) => `${line(words, i)}\n`).join("");

type Writer = (said: readonly string[][]) => [string, string | Uint8Array][];

const WRITERS: Readonly<Record<string, Writer>> = {
  chat: chatFiles,
  zip: (said) => [
    [
      "all.zip",
      zipSync(Object.fromEntries(chatFiles(said).map(([name, text]) => [name, strToU8(text)]))),
    ],
  ],
  xml: (said) => [
    [
      "all.xml",
      '<?xml version="1.0"?>\n<CHAT><Participants><participant id="MOT" role="Mother"/></Participants>\n' +
        `${lines(said, (words) => `<u who="MOT"><w>${words.join("</w><w>")}</w><t type="p"/></u>`)}</CHAT>\n`,
    ],
  ],
  "childes-db": (said) => [
    [
      "all.csv",
      `id,gloss,speaker_code,speaker_role\n${lines(said, (words, i) => `${i},${words.join(" ")},MOT,Mother`)}`,
    ],
  ],
  conllu: (said) => [
    [
      "all.conllu",
      lines(said, (words) =>
        words.map((word, i) => `${i + 1}\t${word}${"\t_".repeat(8)}\n`).join(""),
      ),
    ],
  ],
  text: (said) => [["all.txt", lines(said, (words) => words.join(" "))]],
  list: (said) => [
    ["all.tsv", `word\tcount\n${lines(said, (words) => `${words[0]}\t${words.length}`)}`],
  ],
};

/** The formats that `transcripts` writes. */
export const FORMATS: readonly string[] = Object.keys(WRITERS);

/** A folder with 20,000 utterances times `scale`, in one format. */
export function transcripts(scratch: string, format: string, scale: number): string {
  const folder = join(scratch, `${format}-${scale}`);
  if (existsSync(folder)) return folder;
  mkdirSync(folder);
  for (const [name, content] of WRITERS[format](utterances(20_000 * scale))) {
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/**
 * An IPA list of words of 2 to 10 syllables, with every length and each of four rimes as likely as
 * any other. Stress is Latin's, but falls anywhere in a tenth of the words, so that no grammar fits.
 */
export function lexicon(scratch: string, count: number): string {
  const random = new Random("lexicon");
  const entries = Array.from({ length: count }, (_, i) => {
    const length = 2 + random.below(9);
    const rimes = Array.from({ length }, () => random.pick(["a", "an", "aː", "aːn"]));
    const latin = length > 2 && rimes[length - 2] === "a" ? length - 3 : length - 2;
    const main = random.below(10) === 0 ? random.below(length) : latin;
    const syllables = rimes.map(
      (rime, at) => (at === main ? "ˈ" : at > 0 ? "." : "") + random.pick([..."ptkslm"]) + rime,
    );
    return `word${i}\t/${syllables.join("")}/\n`;
  });
  const path = join(scratch, `lexicon-${count}.tsv`);
  writeFileSync(path, entries.join(""));
  return path;
}

/** A field linguist's table of 20 times `scale` languages. */
export function languageTable(scratch: string, scale: number): string {
  const random = new Random("languages");
  const rows = Array.from({ length: 20 * scale }, (_, i) =>
    [3, 4, 5, 6].map((length) => {
      const contour = Array.from({ length }, () => "0").with(random.below(length), "1");
      return `Language ${i},${contour.map(() => "V").join(".")},${contour.join("")}\n`;
    }),
  );
  const path = join(scratch, `languages-${scale}.csv`);
  writeFileSync(path, `language,shape,stress\n${rows.flat().join("")}`);
  return path;
}
