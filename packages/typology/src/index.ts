export * from "./attestation/index.js";
export {
  type CorpusInput,
  type Design,
  type LearnerDesign,
  parseShard,
  type RunRecord,
  runStream,
  type Shard,
  type TypologyInput,
} from "./experiment/design.js";
export { learnerGrid } from "./experiment/grid.js";
export * from "./experiment/plan.js";
export { MAX_WORKERS, type RunnerOptions, WorkerError } from "./experiment/run.js";
export type { Batch } from "./experiment/worker.js";
export { loadLearner, loadTheory } from "./modules.js";
export type { Figure } from "./replications/figure.js";
export { jaroszNazarovFigures, jaroszNazarovOptions } from "./replications/jarosz-nazarov.js";
export {
  JAROSZ_NAZAROV_RESULTS,
  type PublishedResult,
} from "./replications/jarosz-nazarov-published.js";
export * from "./replications/pearl.js";
export * from "./results/conduct.js";
export { FILES, writeWhole } from "./results/files.js";
export { type Results, readResults } from "./results/folder.js";
export type { Manifest, Provenance } from "./results/manifest.js";
export { mergeShards } from "./results/merge.js";
export { type SystemRow, systemRows } from "./results/target-tables.js";
export * from "./statistics/corpus.js";
export * from "./statistics/measures.js";
export * from "./statistics/summary.js";
export * from "./systems/enumerate.js";
export * from "./systems/examples.js";
export { type FoundSystems, findSystems } from "./systems/find.js";
export * from "./systems/rivals.js";
