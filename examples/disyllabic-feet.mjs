// @ts-check
// Tesar & Smolensky's constraints, and foot binarity counted in syllables (Hewitt 1994).

/** @type {import("@ictus/core").ConstraintTheory} */
export default {
  name: "disyllabic-feet",
  extends: "tesar-smolensky",
  constraints: [
    { name: "FtBinSyl", each: "foot of one syllable", foot: (foot) => foot.size === 1 },
  ],
};
