import { writeCsv } from "@ictus/core/tables";
import * as Plot from "@observablehq/plot";
import { BLUE, GREY, RUST, shareAxis, VERMILION } from "../drawing/style.js";
import { count, percent, plural } from "../format.js";
import type { Ranking } from "../report.js";
import type { Figure } from "./figure.js";

const CEILING = { stroke: GREY, strokeDasharray: "4 3" };

/** Every grammar, from the most compatible with a corpus to the least. */
export function grammarRanking({ grammars, ceiling, target }: Ranking): Figure {
  const marked = grammars.find(({ grammar }) => grammar === target?.grammar);
  return {
    name: "grammar-ranking",
    title: "Grammars ranked by compatibility",
    caption:
      `The share of the words of two or more syllables that each of the ${count(grammars.length)} ` +
      "grammars stresses correctly. No grammar can pass the ceiling, since a grammar gives each " +
      `word shape one contour.${target ? ` The diamond is ${target.name}: ${target.grammar}.` : ""}`,
    csv: () =>
      writeCsv(
        ["grammar", "tokens", "types", "better_by_tokens", "better_by_types", "target"],
        grammars.map((row) => ({ ...row, target: row === marked ? "TRUE" : "FALSE" })),
      ),
    draw(sheet): void {
      sheet.legend(
        [
          { label: "grammars", line: { stroke: BLUE, strokeDasharray: "none" } },
          { label: "ceiling", line: CEILING },
          ...(target ? [{ label: target.name, fill: VERMILION, symbol: "diamond2" as const }] : []),
        ],
        58,
      );
      const units = ["tokens", "types"] as const;
      sheet.panels(units, { minWidth: 320, height: 290 }, (unit, _, first) => {
        const shares = grammars.map((row) => row[unit]).sort((a, b) => b - a);
        const better = marked?.[`better_by_${unit}`] ?? 0;
        const point = marked ? [[better + 1, marked[unit]]] : [];
        const score = marked && `${percent(marked[unit])}; ${plural(better, "grammar")} better`;
        return {
          heading: `By ${unit}`,
          marginLeft: 58,
          marginRight: 16,
          x: {
            label: "Rank",
            domain: [1, shares.length],
            ticks: 4,
            tickFormat: (rank: number) => (Number.isInteger(rank) ? count(rank) : ""),
            inset: 6,
          },
          y: shareAxis(first ? "Compatibility" : null),
          marks: [
            Plot.frame({ anchor: "bottom" }),
            Plot.ruleY([ceiling[unit]], CEILING),
            Plot.lineY(shares, { x: (_, i) => i + 1, curve: "step", stroke: BLUE, strokeWidth: 2 }),
            Plot.dot(point, { symbol: "diamond2", r: 5.5, fill: VERMILION, stroke: "#fff" }),
            Plot.text(score ? [`◆ ${score}`] : [], {
              frameAnchor: "top-right",
              dy: -22,
              fill: RUST,
            }),
          ],
        };
      });
    },
  };
}
