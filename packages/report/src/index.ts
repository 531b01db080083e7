export { type RenderedFigure, renderFigures, writeFigures } from "./output/figures.js";
export { addPage, conductWithReport } from "./output/folder.js";
export { renderPage, writePage } from "./output/page.js";
export { readComparisons } from "./prepare/comparisons.js";
export type { ReportOptions } from "./prepare/options.js";
export { prepareReport } from "./prepare/prepare.js";
export type * from "./report.js";
