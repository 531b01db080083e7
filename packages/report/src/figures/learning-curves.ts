import { groupBy } from "@ictus/core/internal";
import { writeCsv } from "@ictus/core/tables";
import type { Design } from "@ictus/typology";
import * as Plot from "@observablehq/plot";
import { lineStyle, logAxis, shareAxis } from "../drawing/style.js";
import { percent, plural } from "../format.js";
import type { TypologyReport } from "../report.js";
import type { Figure } from "./figure.js";

/** The share of each learner's runs that have converged, by data points. */
export function learningCurves({ curves, systems }: TypologyReport, design: Design): Figure {
  return {
    name: "learning-curves",
    title: "Learning curves",
    caption:
      `The share of each learner's ${plural(design.runs * systems.length, "run")} that had ` +
      `converged after a number of data points. Convergence is tested every ` +
      `${plural(design.checkEvery, "data point")}, and a curve ends at its learner's cap, with the ` +
      "share that the legend gives.",
    csv: () => writeCsv(["learner", "steps", "converged", "runs", "share"], curves),
    draw(sheet): void {
      const lines = [...groupBy(curves, ({ learner }) => learner)];
      const caps = design.learners.map(({ maxSteps }) => maxSteps);
      const highest = curves.reduce((most, { share }) => Math.max(most, share), 0);
      const start = Math.min(design.checkEvery, ...caps) / 2;
      sheet.legend(
        lines.map(([learner, points], i) => ({
          label: `${learner} (${percent(points[points.length - 1].share)})`,
          line: lineStyle(i),
        })),
      );
      sheet.plot({
        height: Math.max(260, sheet.width * 0.5),
        marginTop: 12,
        marginRight: 34,
        marginBottom: 42,
        marginLeft: 58,
        x: logAxis("Data points (log scale)", start, Math.max(...caps), sheet.width - 92),
        y: { ...shareAxis("Runs converged", highest), insetBottom: 6 },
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
    },
  };
}
