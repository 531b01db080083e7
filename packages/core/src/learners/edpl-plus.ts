// EDPL fails where it settles on a system that is nearly right, and restarting it on a low match
// rate cannot tell a rare fault from noise. Here EDPL only proposes grammars. The learner holds one
// grammar, and gives it up only to a challenger that beats it on the words where the two disagree.
// Noise hardly touches that comparison, however few those words are.
import type { GrammarSet } from "../evidence/grammar-set.js";
import type { GrammarCode } from "../theory/space.js";
import { believe, drawGrammar, evenBeliefs } from "./beliefs.js";
import { expectationUpdate } from "./edpl.js";
import { defineLearner, type LearnerDefinition } from "./learner.js";
import { numberSetting, rateSetting } from "./settings.js";

/** An exact EDPL that restarts, and a held grammar that its proposals must beat. */
export const edplPlus: LearnerDefinition<{ rate: number; restart: number }> = defineLearner({
  name: "edpl-plus",
  summary: "EDPL proposes grammars, which must beat the one held",
  settings: { rate: rateSetting(0.9), restart: numberSetting(100, { min: 1, integer: true }) },
  start(space, random, { rate, restart }) {
    const explorer = evenBeliefs(space);
    const givenOn = new Float64Array(space.size);
    const givenOff = new Float64Array(space.size);
    const probabilities = new Float64Array(space.size);
    let held = drawGrammar(space, explorer, random);
    let challenger: GrammarCode | undefined;
    let [heard, lead, matches, changes] = [0, 0, 0, 0];
    believe(probabilities, held);

    function explore(grammars: GrammarSet): void {
      // A fresh start is random, since some systems cannot be reached from even odds.
      if (++heard % restart === 0)
        for (let i = 0; i < space.size; i++) explorer[i] = random.uniform();
      grammars.conditionals(explorer, givenOn, givenOff);
      expectationUpdate(explorer, givenOn, givenOff, rate);
    }

    function contest(grammars: GrammarSet): void {
      const matched = grammars.has(held);
      matches += Number(matched);
      // Only a mismatch raises a challenger, and it is one that accounts for that word.
      if (!matched) challenger ??= grammars.draw(explorer, random);
      if (challenger === undefined) return;
      lead += Number(grammars.has(challenger)) - Number(matched);
      if (lead >= leadNeeded(matches, changes)) {
        [held, lead, matches, changes] = [challenger, 0, 0, changes + 1];
        believe(probabilities, held);
      }
      if (lead === 0) challenger = undefined;
    }

    return {
      probabilities,
      hear(grammars: GrammarSet): void {
        explore(grammars);
        contest(grammars);
      },
    };
  },
});

// One word unseats an untried grammar, and it takes more to unseat one that has served. A learner
// that keeps changing its mind is hearing exceptions, and grows harder to persuade.
function leadNeeded(matches: number, changes: number): number {
  return (matches < 4 ? 1 : matches < 4000 ? 2 : 3) + Math.floor(changes / 20);
}
