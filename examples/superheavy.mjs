// @ts-check
// The theory grid, with two constraints that tell superheavy syllables from heavy ones.

/** @type {import("@ictus/core").ConstraintTheory} */
export default {
  name: "superheavy",
  extends: "grid",
  constraints: ["WSPSuperheavy", "MainSuperheavy"],
};
