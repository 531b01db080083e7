// What a learner's success goes with.
import { count, counted, groupBy, sumOf } from "@ictus/core/internal";
import { writeCsv } from "@ictus/core/tables";
import * as Plot from "@observablehq/plot";
import { drawLegend } from "../drawing/legend.js";
import { drawPanels } from "../drawing/plots.js";
import { drawBars, drawIntervals } from "../drawing/rows.js";
import {
  BLUE,
  linearAxis,
  logAxis,
  PALE_BLUE,
  SHADES,
  shade,
  shareAxis,
  VERMILION,
} from "../drawing/style.js";
import { learnerLabels } from "../model/learners.js";
import type { TypologyReport } from "../model/typology.js";
import type { Figure } from "./figure.js";

const INTERVALS = "Bars are 95% intervals, clustered by system.";

/** Whether a learner does better on systems that more grammars give. */
export function successByGrammars({ byGrammars: points, design }: TypologyReport): Figure {
  return {
    name: "success-by-grammars",
    title: "Success against grammars per system",
    caption:
      "The share of runs that converged, pooled over the systems that the same number of " +
      `grammars give. ${INTERVALS} A point for one system has the interval of its own runs.`,
    csv: () =>
      writeCsv(
        ["learner", "grammars", "systems", "runs", "converged", "share", "low", "high"],
        points,
      ),
    draw(sheet): void {
      const most = points.reduce((n, { grammars }) => Math.max(n, grammars), 1);
      const names = learnerLabels(design.learners);
      drawLegend(sheet, [
        { label: "share of runs", fill: BLUE, shape: "circle" },
        { label: "95% interval", line: { stroke: PALE_BLUE, strokeDasharray: "none" } },
      ]);
      drawPanels(
        sheet,
        [...groupBy(points, ({ learner }) => learner)],
        {
          minWidth: 230,
          height: 170,
          heading: ([learner]) => names.of(learner),
          xLabel: "Grammars per system (log scale)",
          yLabel: "Runs converged",
        },
        ([, own], width) => ({
          marginLeft: 46,
          marginRight: 14,
          x: { ...logAxis(1, most, width - 76), inset: 8 },
          y: { ...shareAxis(), insetBottom: 6 },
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
        }),
      );
      sheet.remark(names.shared);
    },
  };
}

/** Whether a learner does better on the systems that languages have. */
export function successByAttestation({ frequency, design }: TypologyReport): Figure {
  const learners = frequency.filter((row) => row.frequency === "languages");
  const sides = [
    { side: "attested", fill: VERMILION, shape: "diamond" },
    { side: "unattested", fill: BLUE, shape: "circle" },
  ] as const;
  const rowsOf = (row: (typeof learners)[number]) =>
    sides.map(({ side }) => ({
      learner: row.learner,
      scope: side,
      systems: row[`${side}_systems`],
      share: Number(row[`${side}_rate`]),
      low: row[`${side}_low`],
      high: row[`${side}_high`],
    }));
  return {
    name: "success-by-attestation",
    title: "Attested against unattested systems",
    caption:
      "The share of runs that converged, on systems that some language has and on the rest. Both " +
      `twins count as attested where it is not known which a language has. ${INTERVALS}`,
    csv: () =>
      writeCsv(["learner", "scope", "systems", "share", "low", "high"], learners.flatMap(rowsOf)),
    draw(sheet): void {
      const names = learnerLabels(design.learners);
      drawLegend(
        sheet,
        sides.map(({ side, ...marker }) => ({
          label: counted(learners[0][`${side}_systems`], `${side} system`),
          ...marker,
        })),
      );
      const rows = learners.map((row) => ({
        label: names.of(row.learner),
        estimates: rowsOf(row).map(({ share, low, high }, s) => ({
          value: share,
          low,
          high,
          ...sides[s],
        })),
      }));
      drawIntervals(sheet, rows, { xLabel: "Runs converged", axis: (room) => shareAxis(1, room) });
      sheet.remark(names.shared);
    },
  };
}

/** How many systems each learner always, sometimes and never learns, where they are too many for a map. */
export function systemsLearned({ tallies, design }: TypologyReport): Figure {
  const { runs, targets } = design;
  return {
    name: "systems-learned",
    title: "Systems by learner",
    caption: `The ${counted(targets.length, "system")}, by how many of a learner's ${counted(runs, "run")} on each converged.`,
    csv: () =>
      writeCsv(
        ["learner", "runs", "converged", "systems"],
        tallies.map((tally) => ({ ...tally, runs })),
      ),
    draw(sheet): void {
      const names = learnerLabels(design.learners);
      const order = SHADES.toReversed();
      drawLegend(sheet, [{ label: "Runs converged:" }, ...order]);
      const bars = [...groupBy(tallies, ({ learner }) => learner)].map(([learner, own]) => ({
        label: names.of(learner),
        segments: order.map((each) => {
          const value = sumOf(own, (tally) =>
            shade(tally.converged / runs) === each ? tally.systems : 0,
          );
          return { ...each, value, text: count(value) };
        }),
      }));
      drawBars(sheet, bars, {
        xLabel: "Systems",
        axis: (room) => linearAxis(0, targets.length, room),
      });
      sheet.remark(names.shared);
    },
  };
}
