import {
  allWords,
  type Evidence,
  type Grammar,
  gatherEvidence,
  type Learner,
  type Learning,
  languageEvidence,
  type Outcome,
  type Predictions,
  parseWord,
  predict,
  Random,
  reachesTarget,
  runLearner,
  type StoppingRule,
  setsEveryParameter,
  type Theory,
  type TrajectoryPoint,
} from "@ictus/core";
import type { Input } from "@ictus/typology";
import type { CorpusReport, Report } from "../../report.js";
import { checkLegal } from "./attempt.js";

/** What a learner hears, and when it has succeeded. */
export interface Task {
  readonly evidence: Evidence;
  readonly stop: StoppingRule;
  /** What is heard, in words. */
  readonly heard: string;
}

const USUAL: Input = { kind: "typology", lengths: [3, 4, 5, 6], threshold: 0.99 };

// Parsing all longer words with every grammar would hold the page up for many seconds.
const LONGEST = 7;

const parsed = new Map<Theory, Predictions>();

/** The language of a grammar, spoken as in the report's experiment if that was on a typology. */
export function languageTask({ design }: Report, theory: Theory, grammar: Grammar): Task {
  checkLegal(theory, grammar);
  const own = design.input.kind === "typology" ? design.input : USUAL;
  const input = own.lengths && Math.max(...own.lengths) <= LONGEST ? own : USUAL;
  const { lengths = [], noise, rimeFrequencies, lengthFrequencies } = input;
  const speech = { rimeFrequencies, lengthFrequencies };
  const predictions = parsed.get(theory) ?? predict(theory, allWords(lengths));
  parsed.set(theory, predictions);
  const code = predictions.space.encode(grammar);
  const clean = languageEvidence(predictions, code, speech);
  return {
    evidence: input.noise ? languageEvidence(predictions, code, { ...speech, noise }) : clean,
    stop: reachesTarget(clean, input.threshold),
    heard: `words of ${lengths.join(", ")} syllables${input.noise ? ", with noise" : ""}`,
  };
}

/** The report's corpus. */
export function corpusTask({ design }: Report, corpus: CorpusReport, theory: Theory): Task {
  const [name] = design.targets;
  const data = corpus.shapes.map((shape) => ({ ...shape, word: parseWord(shape.word) }));
  const monosyllables = design.input.kind === "corpus" && design.input.monosyllables;
  const evidence = gatherEvidence(theory, { name, detail: corpus.detail, data }, { monosyllables });
  return { evidence, stop: setsEveryParameter, heard: name };
}

/** Runs a learner once, and keeps its probabilities at steps that are even on a log scale. */
export function trace(
  learner: Learner,
  { evidence, stop }: Task,
  { seed, maxSteps, checkEvery }: { seed: number; maxSteps: number; checkEvery: number },
): { outcome: Outcome; points: TrajectoryPoint[] } {
  const points: TrajectoryPoint[] = [];
  let [step, next] = [0, 1];
  // The stopping rule looks on after every word, and gives its verdict only at the usual checks.
  const watch: StoppingRule = (learning) => {
    const { probabilities, commitments } = learning as Learning;
    const isLast = ++step === maxSteps || commitments?.complete || Boolean(commitments?.stuck);
    const converged = (isLast || step % checkEvery === 0) && stop(learning);
    if (step >= next || isLast || converged) {
      points.push({ step, probabilities: Array.from(probabilities, (p) => Number(p.toFixed(6))) });
      next = step * 1.04;
    }
    return converged;
  };
  const options = { stop: watch, maxSteps, checkEvery: 1 };
  return { outcome: runLearner(learner, evidence, new Random(seed), options), points };
}
