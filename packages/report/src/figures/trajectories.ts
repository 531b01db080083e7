import { stateAt } from "@ictus/core/internal";
import { writeCsv } from "@ictus/core/tables";
import * as Plot from "@observablehq/plot";
import { BLUE, logAxis } from "../drawing/style.js";
import { compact, plural } from "../format.js";
import type { LearnerTrajectories } from "../report.js";
import type { Figure } from "./figure.js";

/** How one learner's probabilities move. A log scale suits points that are spaced by ratio. */
export function trajectories(
  name: string,
  parameters: readonly string[],
  { learner, runs }: LearnerTrajectories,
  scale: "linear" | "log" = "linear",
): Figure {
  const rows = (): { run: number; step: number; parameter: string; probability: number }[] =>
    runs.flatMap((points, run) =>
      points.flatMap((point) =>
        parameters.map((parameter, i) => {
          return {
            learner,
            run: run + 1,
            step: point.step,
            parameter,
            probability: stateAt(point)[i],
          };
        }),
      ),
    );
  const which = runs.length === 1 ? "one run" : `the first ${plural(runs.length, "run")}`;
  return {
    name,
    title: "Parameter trajectories",
    caption: `The probability of each named value in ${which} of ${learner}. A dot marks a run's end.`,
    csv: () =>
      writeCsv<Record<string, unknown>>(
        ["learner", "run", "step", "parameter", "probability"],
        rows(),
      ),
    draw(sheet): void {
      const points = rows().filter(({ step }) => scale === "linear" || step > 0);
      const last = points.reduce((most, { step }) => Math.max(most, step), 1);
      const line = { stroke: BLUE, strokeDasharray: "none" };
      sheet.legend([{ label: `${learner}, ${which}`, line }], 44);
      sheet.panels(parameters, { minWidth: 164, height: 155 }, (parameter, width, first) => {
        const own = points.filter((point) => point.parameter === parameter);
        const place = { x: "step", y: "probability", z: "run" };
        return {
          heading: parameter,
          marginLeft: 44,
          marginRight: 14,
          x:
            scale === "log"
              ? logAxis("Data points (log scale)", 1, last, width - 56)
              : { label: "Data points", domain: [0, last], ticks: 3, tickFormat: compact },
          y: {
            label: first ? "Probability" : null,
            domain: [0, 1],
            ticks: [0, 0.5, 1],
            grid: true,
            insetBottom: 5,
          },
          marks: [
            Plot.frame({ anchor: "bottom" }),
            Plot.line(own, {
              ...place,
              stroke: BLUE,
              strokeWidth: 1.25,
              strokeOpacity: runs.length > 1 ? 0.6 : 1,
            }),
            Plot.dot(own, Plot.selectLast({ ...place, fill: BLUE, r: 2.5 })),
          ],
        };
      });
    },
  };
}
