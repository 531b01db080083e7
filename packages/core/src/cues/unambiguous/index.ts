export { byCues } from "./cues.js";
export type { Knowledge, Signals, UnambiguityMethod } from "./method.js";
export * from "./orders.js";
export { byParsing } from "./parsing.js";
export * from "./shares.js";
