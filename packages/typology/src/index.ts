export { loadLearner, loadTheory } from "./modules.js";
export * from "./systems/enumerate.js";
