import type { GrammarSet } from "../evidence/grammar-set.js";
import { believe } from "./beliefs.js";
import { defineLearner, type LearnerDefinition } from "./learner.js";

/** The baseline of Jarosz & Nazarov (2019): keep a random grammar until it mismatches. */
export const randomBaseline: LearnerDefinition = defineLearner({
  name: "random",
  summary: "keeps a random grammar until it mismatches",
  start({ codes, size }, random) {
    const probabilities = new Float64Array(size);
    const guess = (): number => {
      const code = codes[random.below(codes.length)];
      believe(probabilities, code);
      return code;
    };
    let grammar = guess();
    return {
      probabilities,
      hear(grammars: GrammarSet): void {
        if (!grammars.has(grammar)) grammar = guess();
      },
    };
  },
});
