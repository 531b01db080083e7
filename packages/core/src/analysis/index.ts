export type { Amount } from "./amount.js";
export * from "./contrast.js";
export * from "./exceptions.js";
export * from "./score.js";
