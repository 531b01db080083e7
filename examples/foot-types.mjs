// @ts-check
// A small theory with three kinds of foot: syllabic trochees, moraic trochees and iambs.

/** @type {import("@ictus/core").Theory<"Weight" | "Iambic" | "FromLeft" | "MainLeft" | "Final">} */
export default {
  name: "foot-types",
  detail: "full",
  parameters: [
    { name: "Weight" },
    { name: "Iambic", parent: "Weight" },
    { name: "FromLeft" },
    { name: "MainLeft" },
    { name: "Final" },
  ],
  illegal: (g) => (g.Iambic && !g.FromLeft ? "iambs are built from the left" : undefined),

  parse(g, word) {
    const heavy = word.map((rime) => g.Weight && (rime.long || rime.coda > 0));
    // Unless Final is on, the last syllable is extrametrical.
    const length = g.Final || word.length === 1 ? word.length : word.length - 1;
    const feet = [];
    for (let done = 0; done < length; ) {
      const at = g.FromLeft ? done : length - 1 - done;
      const next = g.FromLeft ? at + 1 : at - 1;
      const pairs = done + 1 < length && !heavy[at] && (g.Iambic || !heavy[next]);
      const [first, last] = pairs ? [Math.min(at, next), Math.max(at, next)] : [at, at];
      if (pairs || heavy[at]) feet.push({ first, last, head: g.Iambic ? last : first });
      done += pairs ? 2 : 1;
    }
    if (feet.length === 0) return { stress: null, reason: "the word is too small for a foot" };

    const heads = feet.sort((a, b) => a.first - b.first).map((foot) => foot.head);
    const main = heads.at(g.MainLeft ? 0 : -1);
    const stress = word.map((_, i) => (i === main ? 1 : heads.includes(i) ? 2 : 0)).join("");
    return { stress, feet, extrametrical: length < word.length ? length : undefined };
  },
};
