// What Ictus's own packages share. It is no part of the public API, and may change in any release.
export * from "./arguments.js";
export * from "./collections.js";
export * from "./format.js";
export { PARTS_OF_SPEECH, parsePartOfSpeech } from "./words/part-of-speech.js";
