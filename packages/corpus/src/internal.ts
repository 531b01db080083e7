// What the command needs besides the public API. It may change in any release.
export { SHAPE_COLUMNS, WORD_COLUMNS } from "./build/tables.js";
export { checkWritable } from "./save.js";
export { readAgeRange } from "./transcripts/selection/age.js";
