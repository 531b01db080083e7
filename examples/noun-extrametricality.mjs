// @ts-check
// English main stress after Hayes (1982): a trochee at the right edge, with the last syllable
// extrametrical in nouns only. So the noun "récord" and the verb "recórd" both follow the rule.

/** @type {import("@ictus/core").Theory<"Weight" | "FinalSyllable" | "NounsOnly" | "FinalConsonant">} */
export default {
  name: "noun-extrametricality",
  detail: "main",
  reads: ["pos"],
  parameters: [
    { name: "Weight" },
    { name: "FinalSyllable" },
    { name: "NounsOnly", parent: "FinalSyllable" },
    { name: "FinalConsonant", parent: "Weight" },
  ],
  named: {
    nouns: "Weight,FinalSyllable,NounsOnly,FinalConsonant",
    everywhere: "Weight,FinalSyllable,FinalConsonant",
  },

  parse(g, word) {
    // An untagged word has no part of speech, and so is no noun.
    const isNoun = word.pos === "noun" || word.pos === "name";
    const skips = g.FinalSyllable && word.length > 1 && (isNoun || !g.NounsOnly);
    const last = word.length - (skips ? 2 : 1);
    const coda = word[last].coda - (g.FinalConsonant && !skips ? 1 : 0);
    const heavy = g.Weight && (word[last].long || coda > 0);
    const head = heavy ? last : Math.max(0, last - 1);
    return {
      stress: word.map((_, i) => (i === head ? 1 : 0)).join(""),
      feet: [{ first: head, last, head }],
      extrametrical: skips ? last + 1 : undefined,
    };
  },
};
