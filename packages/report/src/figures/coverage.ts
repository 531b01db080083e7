// How many real languages each theory covers.
import { count, counted, listed } from "@ictus/core/internal";
import { writeCsv } from "@ictus/core/tables";
import * as Plot from "@observablehq/plot";
import { drawEndLabels, drawLegend, labelsHeight } from "../drawing/legend.js";
import { drawPlot } from "../drawing/plots.js";
import { drawBars, labelRoom } from "../drawing/rows.js";
import { BLUE, GREY, linearAxis, logAxis } from "../drawing/style.js";
import { sentences } from "../format.js";
import { contenders, easierTests, fittedTheories, sizeText } from "../model/coverage.js";
import type { TheoriesReport } from "../model/typology.js";
import type { Figure } from "./figure.js";
import { REACH_LEGEND } from "./language-map.js";

const COUNTED = "with one contour a word, secondary stress described, and at most two weights";

/** Each theory's languages, as learned, only expressed, or not expressed. */
export function languagesByTheory({ rows, experiments }: TheoriesReport): Figure {
  const [{ languages }] = rows;
  return {
    name: "languages-by-theory",
    title: "Languages by theory",
    caption: `The ${counted(languages, "language")} ${COUNTED}. A larger theory covers more for nothing, so each has its size beside it.`,
    csv: () =>
      writeCsv(
        ["theory", "systems", "detail", "learner", "languages", "expressed", "learned"],
        rows,
      ),
    draw(sheet): void {
      drawLegend(sheet, REACH_LEGEND);
      const bars = contenders(experiments, true).map(({ label, experiment }, i) => {
        const { learned, expressed } = rows[i];
        return {
          label: `${label} (${sizeText(experiment)})`,
          segments: [learned, expressed - learned, languages - expressed].map((value, s) => {
            return { ...REACH_LEGEND[s], value, text: count(value) };
          }),
        };
      });
      drawBars(sheet, bars, {
        xLabel: "Languages",
        axis: (room) => linearAxis(0, languages, room),
      });
      sheet.remark(sentences(easierTests(experiments), fittedTheories(experiments)));
    },
  };
}

/** The languages that each theory expresses, against the systems that it allows. */
export function coverageBySize({ rows, experiments }: TheoriesReport): Figure[] {
  const all = experiments.map(({ design: { theory }, size, detail }) => {
    const { languages, expressed } = rows.find((row) => row.theory === theory) ?? rows[0];
    return { theory, systems: size?.systems, words: size?.words, detail, languages, expressed };
  });
  const points = all.flatMap(({ systems, ...rest }) =>
    systems === undefined ? [] : { systems, ...rest },
  );
  if (points.length === 0) return [];
  const unlisted = all.filter(({ systems }) => systems === undefined).map(({ theory }) => theory);
  const [{ languages }] = all;
  const figure: Figure = {
    name: "coverage-by-size",
    title: "Coverage against size",
    caption: sentences(
      `How many of the ${counted(languages, "language")} ${COUNTED} each theory expresses, against`,
      "the stress systems that it allows. Each theory's systems are counted on its own words.",
    ),
    csv: () => writeCsv(["theory", "systems", "words", "detail", "languages", "expressed"], all),
    draw(sheet): void {
      const labels = points.map(({ theory, expressed }) => `${theory}: ${count(expressed)}`);
      const side = labelRoom(labels, 0.36 * sheet.width);
      const height = Math.max(280, labelsHeight(labels, side - 2) + 30);
      const sizes = points.map(({ systems }) => Math.log10(systems));
      const [from, to] = [Math.floor(Math.min(...sizes)), Math.ceil(Math.max(...sizes))].map((n) =>
        Number(`1e${n}`),
      );
      const fewest = Math.min(...points.map(({ expressed }) => expressed));
      const top = sheet.y;
      const placed = drawPlot(sheet, {
        height,
        marginLeft: 42,
        marginRight: side + 22,
        xLabel: "Systems allowed (log scale)",
        yLabel: "Languages expressed",
        x: { ...logAxis(from, to, sheet.width - side - 98), inset: 8 },
        y: {
          ...linearAxis(Math.floor(0.9 * fewest), languages, 2 * height),
          grid: true,
          insetBottom: 6,
        },
        marks: [
          Plot.frame({ anchor: "bottom" }),
          Plot.dot(points, { x: "systems", y: "expressed", fill: BLUE, r: 4 }),
        ],
      });
      drawEndLabels(
        sheet,
        points.map(({ systems, expressed }, i) => {
          return {
            label: labels[i],
            x: placed.x(systems) + 5,
            y: placed.y(expressed),
            stroke: GREY,
          };
        }),
        { left: sheet.width - side, top, bottom: top + height - 24 },
      );
      sheet.remark(
        sentences(
          easierTests(experiments),
          fittedTheories(experiments),
          unlisted.length > 0 &&
            `Not drawn, because the systems cannot be listed: ${listed(unlisted)}.`,
        ),
      );
    },
  };
  return [figure];
}
