// Scores of a few grammars across the groups of a corpus, with their intervals.
import { count, groupBy, listed } from "@ictus/core/internal";
import { writeCsv } from "@ictus/core/tables";
import type { Estimate as Scored } from "@ictus/typology";
import * as Plot from "@observablehq/plot";
import { drawKey, drawLegend, type Marker, markerStyle } from "../drawing/legend.js";
import { drawPanels } from "../drawing/plots.js";
import { drawIntervals, type Estimate } from "../drawing/rows.js";
import type { Sheet } from "../drawing/sheet.js";
import { type Axis, linearAxis, lineStyle } from "../drawing/style.js";
import { sentences } from "../format.js";
import { differenceLabel, intervalsOf, type ScoresReport } from "../model/scores.js";
import type { Figure } from "./figure.js";

const UNITS = ["tokens", "types"] as const;
type Unit = (typeof UNITS)[number];
const ESTIMATES = [
  "tokens",
  "tokens_low",
  "tokens_high",
  "types",
  "types_low",
  "types_high",
] as const;

/** The most rows that are drawn. A figure's CSV has them all. */
const MOST_ROWS = 60;

function inPoints(row: Scored, unit: Unit): Omit<Estimate, keyof Marker> {
  const scale = (share: number | null): number | null => (share === null ? null : 100 * share);
  return {
    value: 100 * row[unit],
    low: scale(row[`${unit}_low`]),
    high: scale(row[`${unit}_high`]),
  };
}

// Points, unlike bars, need no zero, and a difference of one point must show.
function axisOver(
  estimates: readonly Omit<Estimate, keyof Marker>[],
  room: number,
  ...also: number[]
): Axis {
  const values = [
    ...also,
    ...estimates.flatMap(({ value, low, high }) => [value, low ?? value, high ?? value]),
  ];
  const [low, high] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
  return { ...linearAxis(Math.floor(low), Math.ceil(high), room, 0.5), inset: 6 };
}

function drawGrammars(sheet: Sheet, { followed }: ScoresReport): void {
  drawKey(
    sheet,
    followed.map(({ label, grammar }) => [label.split(" ")[0], grammar]),
  );
}

function leftOut(rows: number, noun: string): string {
  return rows > MOST_ROWS
    ? `${count(rows - MOST_ROWS)} more ${noun} are in this figure's CSV.`
    : "";
}

function rowsCsv({ groups, followed }: ScoresReport, months: boolean): string {
  const rows = followed.flatMap(({ scores }) =>
    scores.map((row, g) => ({ ...row, dataset: groups[g].dataset, months: groups[g].months })),
  );
  return writeCsv(
    [
      "theory",
      "grammar",
      "dataset",
      "group",
      ...(months ? (["months"] as const) : []),
      ...ESTIMATES,
    ],
    rows,
  );
}

/** The followed grammars' shares of each group's tokens and types. */
export function scoresByGroup(report: ScoresReport): Figure {
  const { groups, followed } = report;
  return {
    name: "scores-by-group",
    title: groups.length > 1 ? "Scores by group" : "Scores",
    caption: sentences(
      "The share of the words of two or more syllables that each grammar stresses correctly.",
      intervalsOf(report),
    ),
    csv: () => rowsCsv(report, false),
    draw(sheet): void {
      drawLegend(
        sheet,
        followed.map(({ label }, f) => ({ label, ...markerStyle(f) })),
      );
      for (const unit of UNITS) {
        const rows = groups.slice(0, MOST_ROWS).map(({ name }, g) => ({
          label: name,
          estimates: followed.map(({ scores }, f) => ({
            ...inPoints(scores[g], unit),
            ...markerStyle(f),
          })),
        }));
        const all = rows.flatMap(({ estimates }) => estimates);
        drawIntervals(sheet, rows, {
          xLabel: `Share of ${unit} (%)`,
          axis: (room) => axisOver(all, room),
        });
        sheet.y += 6;
      }
      drawGrammars(sheet, report);
      sheet.remark(leftOut(groups.length, "groups"));
    },
  };
}

/** The same against the children's age. A group of unknown age has no place on that axis. */
export function scoresByAge(report: ScoresReport): Figure[] {
  const { groups, followed, settings } = report;
  const aged = [...groups.keys()].filter((g) => groups[g].months !== null);
  if (settings.by !== "age" || aged.length === 0) return [];
  const unknown = groups.filter(({ months }) => months === null).map(({ name }) => name);
  const datasets = [...groupBy(aged, (g) => groups[g].dataset)];
  const lines = followed.flatMap(({ label, scores }) =>
    datasets.map(([dataset, own]) => ({
      label: datasets.length > 1 ? `${label} on ${dataset}` : label,
      points: own
        .map((g) => ({ months: Number(groups[g].months), row: scores[g] }))
        .sort((a, b) => a.months - b.months),
    })),
  );
  const figure: Figure = {
    name: "scores-by-age",
    title: "Scores by age",
    caption: sentences(
      "The share of the words of two or more syllables that each grammar stresses correctly, at the mean age at which",
      "each group's tokens were heard.",
      intervalsOf(report),
    ),
    csv: () => rowsCsv(report, true),
    draw(sheet): void {
      drawLegend(
        sheet,
        lines.map(({ label }, i) => ({ label, line: lineStyle(i) })),
      );
      const ages = aged.map((g) => Number(groups[g].months));
      const layout = {
        minWidth: 320,
        height: 250,
        heading: (unit: Unit) => `By ${unit}`,
        xLabel: "Age of the child (months)",
        yLabel: "Share of words (%)",
      };
      drawPanels(sheet, UNITS, layout, (unit, width) => {
        const series = lines.map(({ points }) =>
          points.map(({ months, row }) => ({ months, ...inPoints(row, unit) })),
        );
        return {
          marginLeft: 38,
          marginRight: 14,
          x: {
            ...linearAxis(Math.floor(Math.min(...ages)), Math.ceil(Math.max(...ages)), width - 68),
            inset: 8,
          },
          y: { ...axisOver(series.flat(), 300), grid: true },
          marks: [
            Plot.frame({ anchor: "bottom" }),
            ...series.flatMap((own, i) => {
              const { stroke } = lineStyle(i);
              // Intervals at one age would hide each other.
              const place = { x: "months", dx: 3 * (i - (series.length - 1) / 2) };
              return [
                Plot.ruleX(
                  own.filter(({ low }) => low !== null),
                  { ...place, y1: "low", y2: "high", stroke },
                ),
                Plot.line(own, { ...place, y: "value", strokeLinecap: "butt", ...lineStyle(i) }),
                Plot.dot(own, { ...place, y: "value", fill: stroke, r: 2.5 }),
              ];
            }),
          ],
        };
      });
      drawGrammars(sheet, report);
      sheet.remark(
        unknown.length > 0 ? `Not drawn, for having no known age: ${listed(unknown)}.` : "",
      );
    },
  };
  return [figure];
}

/** Differences between groups and between grammars, around zero. */
export function scoreDifferences(report: ScoresReport): Figure[] {
  const { differences } = report;
  if (differences.length === 0) return [];
  const figure: Figure = {
    name: "score-differences",
    title: "Differences",
    caption: sentences(
      "One score less another: of one grammar in two groups, or of two grammars in one group. What the two sides share is",
      "drawn for both at once.",
      intervalsOf(report),
    ),
    csv: () =>
      writeCsv(
        [
          "theory",
          "group",
          "grammar",
          "other_theory",
          "other_group",
          "other_grammar",
          ...ESTIMATES,
          "paired",
        ],
        differences,
      ),
    draw(sheet): void {
      drawLegend(
        sheet,
        UNITS.map((label, u) => ({ label, ...markerStyle(u) })),
      );
      const rows = differences.slice(0, MOST_ROWS).map((row) => ({
        label: differenceLabel(report, row),
        estimates: UNITS.map((unit, u) => ({ ...inPoints(row, unit), ...markerStyle(u) })),
      }));
      const all = rows.flatMap(({ estimates }) => estimates);
      drawIntervals(sheet, rows, {
        xLabel: "Difference (percentage points)",
        axis: (room) => axisOver(all, room, 0),
        rule: 0,
      });
      drawGrammars(sheet, report);
      sheet.remark(leftOut(differences.length, "differences"));
    },
  };
  return [figure];
}
