// @ts-check
// The Triggering Learning Algorithm of Gibson & Wexler (1994): after a mismatch, change one
// parameter, and keep the change only if it accounts for the word.

/** @type {import("@ictus/core").LearnerDefinition} */
export default {
  name: "triggers",
  start(evidence, random) {
    const { codes, size } = evidence.space;
    // A grammar is a number, with one bit for each parameter.
    let grammar = codes[random.below(codes.length)];
    return {
      get probabilities() {
        return Float64Array.from({ length: size }, (_, i) => (grammar >> i) & 1);
      },
      listen(words) {
        for (let i = 0; i < words; i++) {
          const accounts = evidence.draw(random);
          if (accounts.has(grammar)) continue;
          const changed = grammar ^ (1 << random.below(size));
          if (accounts.has(changed)) grammar = changed;
        }
      },
    };
  },
};
