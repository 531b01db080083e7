// Programs in plain JavaScript get a message for a wrong argument, and never a wrong result.
import { expect, test } from "vitest";
import {
  analyse,
  dresherKaye,
  gatherEvidence,
  gordon,
  InputError,
  parseGrammar,
  parseLearner,
  parseWord,
  Random,
  reachesTarget,
  runLearner,
  tesarSmolensky,
} from "../src/index.js";

const word = parseWord("V.V");
const data = [{ word, contour: "10", tokens: 1, types: 1 }];
const evidence = gatherEvidence(dresherKaye, { name: "one", detail: "full", data });
const run = (limits) =>
  runLearner(parseLearner("edpl"), evidence, new Random(1), {
    stop: reachesTarget(evidence),
    ...limits,
  });

test.each([
  ["a grammar as text", () => analyse(dresherKaye, "Bounded", word), /parseGrammar/],
  [
    "a word as text",
    () => analyse(dresherKaye, parseGrammar(dresherKaye, "none"), "V.V"),
    /parseWord/,
  ],
  ["a theory's name", () => parseGrammar("hayes", "english"), /findTheory/],
  [
    "another family's grammar",
    () => analyse(tesarSmolensky, parseGrammar(dresherKaye, "none"), word),
    /no grammar of/,
  ],
  [
    "the other way round",
    () => analyse(dresherKaye, parseGrammar(gordon, "Clash"), word),
    /dresher-kaye/,
  ],
  ["a misspelt option", () => run({ maxSteps: 10, checkevery: 1 }), /checkevery.*checkEvery/s],
  ["no limit", () => run({}), /maxSteps/],
  [
    "a short contour",
    () =>
      gatherEvidence(gordon, { name: "x", detail: "full", data: [{ ...data[0], contour: "1" }] }),
    /each syllable/,
  ],
])("%s is refused", (_, call, cause) => {
  expect(call).toThrow(cause);
  expect(call).toThrow(InputError);
});
