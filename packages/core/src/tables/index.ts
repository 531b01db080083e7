export { guardCell, unguardCell } from "./cells.js";
export { readContour } from "./contour-cell.js";
export { atLine, findHeader, type Header, readTable, type Table, type TableRow } from "./read.js";
export { checkText, countLineEnds, decodeText } from "./text.js";
export { type Cell, type Row, writeCsv } from "./write.js";
