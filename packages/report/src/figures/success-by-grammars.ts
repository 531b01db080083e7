import { groupBy } from "@ictus/core/internal";
import { writeCsv } from "@ictus/core/tables";
import * as Plot from "@observablehq/plot";
import { BLUE, logAxis, PALE_BLUE, shareAxis } from "../drawing/style.js";
import type { TypologyReport } from "../report.js";
import type { Figure } from "./figure.js";

/** Whether a learner does better on systems that more grammars give. */
export function successByGrammars({ byGrammars: points }: TypologyReport): Figure {
  return {
    name: "success-by-grammars",
    title: "Success against grammars per system",
    caption:
      "The share of runs that converged, pooled over the systems that the same number of " +
      "grammars give. Bars are 95% Wilson intervals.",
    csv: () =>
      writeCsv(
        ["learner", "grammars", "systems", "runs", "converged", "share", "low", "high"],
        points,
      ),
    draw(sheet): void {
      const most = points.reduce((n, { grammars }) => Math.max(n, grammars), 1);
      const learners = [...groupBy(points, ({ learner }) => learner)];
      sheet.legend(
        [
          { label: "share of runs", fill: BLUE, symbol: "circle" },
          { label: "95% interval", line: { stroke: PALE_BLUE, strokeDasharray: "none" } },
        ],
        58,
      );
      sheet.panels(learners, { minWidth: 230, height: 205 }, ([heading, own], width, first) => ({
        heading,
        marginLeft: 58,
        marginRight: 8,
        x: { ...logAxis("Grammars per system (log scale)", 1, most, width - 66), inset: 8 },
        y: { ...shareAxis(first ? "Runs converged" : null), insetBottom: 6 },
        marks: [
          Plot.frame({ anchor: "bottom" }),
          Plot.ruleX(own, {
            x: "grammars",
            y1: "low",
            y2: "high",
            stroke: PALE_BLUE,
            strokeWidth: 3,
          }),
          Plot.dot(own, { x: "grammars", y: "share", fill: BLUE, r: 3 }),
        ],
      }));
    },
  };
}
