// @ts-check
// The Triggering Learning Algorithm of Gibson & Wexler (1994): after a mismatch, change one
// parameter, and keep the change only if it accounts for the word.

/** @type {import("@ictus/core").LearnerDefinition} */
export default {
  name: "triggers",
  start(evidence, random) {
    const { space } = evidence;
    let grammar = random.pick(space.codes);
    return {
      get probabilities() {
        return space.certainOf(grammar);
      },
      listen(words) {
        for (let i = 0; i < words; i++) {
          const accounts = evidence.draw(random);
          if (accounts.has(grammar)) continue;
          const changed = random.pick(space.neighbours(grammar));
          if (accounts.has(changed)) grammar = changed;
        }
      },
    };
  },
};
