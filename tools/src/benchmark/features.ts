import { join } from "node:path";
import {
  dresherKaye,
  gatherEvidence,
  halleVergnaud,
  parseGrammar,
  parseWord,
  scoreGrammars,
} from "@ictus/core";
import { LEARNERS } from "@ictus/core/internal";
import { buildCorpus, countWords, readDataset } from "@ictus/corpus";
import { prepareReport, renderPage } from "@ictus/report";
import {
  attestDatabase,
  conduct,
  enumerateSystems,
  planTypology,
  readResults,
  studyScores,
} from "@ictus/typology";
import { FORMATS, languageTable, transcripts, wordList } from "./inputs.js";

/** One piece of work, both as a command and as library calls. */
export interface Work {
  readonly command: readonly string[];
  library(): unknown;
}

/** A feature's work at a scale of 1 or 10. Whatever it does before it returns is not timed. */
export type Feature = (scratch: string, scale: number) => Work | Promise<Work>;

function learner(name: string, theory: string, maxSteps: number): Feature {
  return (_, runs) => ({
    command: [
      "typology",
      "--theory",
      theory,
      "--learner",
      name,
      "--workers",
      "1",
      "--runs",
      `${runs}`,
      "--max-steps",
      `${maxSteps}`,
    ],
    library: async () =>
      conduct(await planTypology({ theory, learners: [name], runs, maxSteps }), { workers: 1 }),
  });
}

/** Every feature that is timed, by name. */
export const FEATURES: Readonly<Record<string, Feature>> = {
  // 1,080 words, and 9,828.
  enumerate: (_, scale) => {
    const lengths = [3, 4, 5, 6, 7, 8].slice(0, scale === 1 ? 4 : 6);
    return {
      command: ["systems", "--lengths", lengths.join()],
      library: () => enumerateSystems(dresherKaye, lengths).systems.map((s) => s.description),
    };
  },
  attest: (scratch, scale) => {
    const path = languageTable(scratch, scale);
    return {
      command: ["attest", path],
      library: () => attestDatabase(enumerateSystems(dresherKaye), path),
    };
  },
  ...Object.fromEntries(
    LEARNERS.map(({ name, theory, family }) => {
      const own =
        theory ??
        (family === "constraint" ? "gordon" : undefined) ??
        (name.startsWith("pearl") ? halleVergnaud : dresherKaye).name;
      return [name, learner(name, own, name === "edpl" ? 10_000 : 100_000)];
    }),
  ),
  "npl:batch=5": learner("npl:batch=5", dresherKaye.name, 100_000),
  ...Object.fromEntries(
    FORMATS.map((format): [string, Feature] => [
      `read ${format}`,
      (scratch, scale) => {
        const path = transcripts(scratch, format, scale);
        return {
          command: ["corpus", "words", path],
          library: () => countWords([path], { lexicon: false }),
        };
      },
    ]),
  ),
  build: (scratch, scale) => {
    const path = transcripts(scratch, "chat", scale);
    return { command: ["corpus", "build", path], library: () => buildCorpus([path]) };
  },
  score: (scratch, scale) => {
    const path = wordList(scratch, scale);
    return {
      command: ["score", path],
      library: async () => scoreGrammars(gatherEvidence(dresherKaye, await readDataset(path))),
    };
  },
  // 1,000 samples, and 10,000.
  bootstrap: (scratch, scale) => {
    const [path, theory, bootstrap] = [wordList(scratch, 10), halleVergnaud.name, 1000 * scale];
    return {
      command: [
        "score",
        path,
        "--theory",
        theory,
        "--stress-detail",
        "full",
        "--bootstrap",
        `${bootstrap}`,
      ],
      library: async () =>
        studyScores(await readDataset(path, { stressDetail: "full" }), { theory, bootstrap }),
    };
  },
  report: async (scratch, runs) => {
    const out = join(scratch, `results-${runs}`);
    const learners = ["edpl", "npl", "npl:batch=5", "npl:batch=10", "random"];
    await conduct(await planTypology({ learners, runs, maxSteps: 1000 }), { out });
    return {
      command: ["report", out],
      library: async () => renderPage(await prepareReport(await readResults(out))),
    };
  },
  "start-up": (_, scale) => ({
    command: ["stress", ...Array.from({ length: scale }, () => "V.V"), "--grammar", "none"],
    library: () => dresherKaye.parse(parseGrammar(dresherKaye, "none"), parseWord("V.V")),
  }),
};
