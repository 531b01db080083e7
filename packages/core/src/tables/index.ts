export { unguardCell } from "./cells.js";
export { type ContourCell, checkContourColumn, readContour } from "./contour-cell.js";
export {
  atLine,
  findHeader,
  type Header,
  readTable,
  scanTable,
  type Table,
  type TableRow,
} from "./read.js";
export { countLineEnds, decodeText } from "./text.js";
export { csvPieces, writeCsv } from "./write.js";
