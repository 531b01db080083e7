export { type RenderedFigure, renderFigures, writeFigures } from "./output/figures.js";
export { renderPage, writePage } from "./output/page.js";
export { readComparisons } from "./prepare/comparisons.js";
export { prepareReport, type ReportOptions } from "./prepare/prepare.js";
export type * from "./report.js";
