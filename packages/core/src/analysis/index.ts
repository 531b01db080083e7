export * from "./contrast.js";
export * from "./exceptions.js";
export * from "./score.js";
