import { counted, groupBy, listed, percent } from "@ictus/core/internal";
import { writeCsv } from "@ictus/core/tables";
import * as Plot from "@observablehq/plot";
import { drawLegend } from "../drawing/legend.js";
import { drawPlot } from "../drawing/plots.js";
import { lineStyle, logAxis, shareAxis } from "../drawing/style.js";
import { sentences } from "../format.js";
import { learnerLabels } from "../model/learners.js";
import type { TypologyReport } from "../model/typology.js";
import type { Figure } from "./figure.js";

/** The share of each learner's runs that have converged, by data points. */
export function learningCurves({ curves, design }: TypologyReport): Figure {
  const names = learnerLabels(design.learners);
  const batch = design.learners
    .filter((learner) => learner.batch)
    .map(({ name }) => names.of(name));
  const leftOut =
    batch.length > 0 && `Not drawn, for taking in all the data at once: ${listed(batch)}.`;
  return {
    name: "learning-curves",
    title: "Learning curves",
    caption: sentences(
      `The share of each learner's ${counted(design.runs * design.targets.length, "run")} that had`,
      "converged after a number of data points. Convergence is tested every",
      `${counted(design.checkEvery, "data point")}, and a curve ends at its learner's cap, with the`,
      "share that the legend gives.",
      leftOut,
    ),
    csv: () => writeCsv(["learner", "steps", "converged", "runs", "share"], curves),
    draw(sheet): void {
      const lines = [...groupBy(curves, ({ learner }) => learner)];
      const caps = lines.map(([, points]) => points[points.length - 1].steps);
      const highest = curves.reduce((most, { share }) => Math.max(most, share), 0);
      const start = Math.min(design.checkEvery, ...caps) / 2;
      drawLegend(
        sheet,
        lines.map(([learner, points], i) => ({
          label: `${names.of(learner)} (${percent(points[points.length - 1].share)})`,
          line: lineStyle(i),
        })),
      );
      drawPlot(sheet, {
        height: Math.max(240, sheet.width * 0.46),
        marginLeft: 46,
        marginRight: 30,
        xLabel: "Data points (log scale)",
        yLabel: "Runs converged",
        x: logAxis(start, Math.max(...caps), sheet.width - 94),
        y: { ...shareAxis(highest), insetBottom: 6 },
        marks: [
          Plot.frame({ anchor: "bottom" }),
          ...lines.map(([, points], i) =>
            Plot.line([{ steps: start, share: 0 }, ...points], {
              x: "steps",
              y: "share",
              curve: "step-after",
              strokeWidth: 2,
              strokeLinecap: "butt",
              ...lineStyle(i),
            }),
          ),
        ],
      });
      sheet.remark(names.shared);
    },
  };
}
