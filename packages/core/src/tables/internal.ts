// The rules for columns, counts and workbooks that every reader shares. No part of the public API.
export * from "./columns.js";
export * from "./counts.js";
export * from "./layout.js";
export { scanRows } from "./read.js";
export { checkDecoded, decodeLossily, plainLineEnds } from "./text.js";
export * from "./workbook.js";
