import { groupBy, sumOf } from "@ictus/core/internal";
import { writeCsv } from "@ictus/core/tables";
import type { Design } from "@ictus/typology";
import * as Plot from "@observablehq/plot";
import type { Sheet } from "../drawing/sheet.js";
import { GREY, SHADES, shade, VERMILION } from "../drawing/style.js";
import { shorten, textWidth } from "../drawing/text.js";
import { count, plural } from "../format.js";
import type { SystemReport, TypologyReport } from "../report.js";
import type { Figure } from "./figure.js";

const ROW = 14;

/** Every system as a column, with a cell for each learner. */
export function systemMap({ systems: unsorted }: TypologyReport, design: Design): Figure {
  const successes = ({ outcomes }: SystemReport): number => sumOf(outcomes, (o) => o.converged);
  const systems = unsorted.toSorted(
    (a, b) => Number(b.grammars) - Number(a.grammars) || successes(b) - successes(a),
  );
  const checked = systems[0].languages !== null;
  const rows = (): Record<string, unknown>[] =>
    systems.flatMap(({ system, grammars, languages, outcomes }, place) =>
      outcomes.map(({ converged }, i) => ({
        column: place + 1,
        system,
        grammars,
        attested: languages && (languages.length > 0 ? "TRUE" : "FALSE"),
        learner: design.learners[i].name,
        runs: design.runs,
        converged,
      })),
    );
  return {
    name: "system-map",
    title: "Systems by learner",
    caption:
      `Each column is a stress system (${count(systems.length)} in all), and its cells show how ` +
      `many of a learner's ${plural(design.runs, "run")} converged. Systems are in order of how ` +
      `many grammars give them, then of success. ` +
      (checked ? "Diamonds mark attested systems." : "Attestation was not checked."),
    csv: () =>
      writeCsv(
        ["column", "system", "grammars", "attested", "learner", "runs", "converged"],
        rows(),
      ),
    draw(sheet, link): void {
      sheet.legend([
        { label: "Runs converged:" },
        ...SHADES,
        ...(checked ? [{ label: "attested", fill: VERMILION, symbol: "diamond2" as const }] : []),
      ]);
      const names = design.learners.map(({ name }) => shorten(name, sheet.width * 0.4));
      const left = Math.ceil(Math.max(...[...names, "grammars"].map(textWidth))) + 10;
      // Bands of equal length, with cells of at least 8 pixels unless there are thousands.
      const fit = Math.floor((sheet.width - left - 8) / (systems.length > 1000 ? 3 : 8));
      const length = Math.ceil(systems.length / Math.ceil(systems.length / fit));
      const cell = Math.min(28, (sheet.width - left - 8) / length);
      for (let first = 0; first < systems.length; first += length) {
        const band = systems.slice(first, first + length);
        drawBand(sheet, band, design, { names, left, cell, link });
      }
    },
  };
}

interface Layout {
  readonly names: readonly string[];
  readonly left: number;
  readonly cell: number;
  readonly link: ((system: string) => string) | undefined;
}

function drawBand(
  sheet: Sheet,
  band: readonly SystemReport[],
  { runs }: Design,
  { names, left, cell, link }: Layout,
): void {
  const top = 24;
  const bottom = top + names.length * ROW;
  const columns = band.map((system, i) => ({ system, x: left + i * cell }));
  const cells = columns.flatMap(({ system, x }) =>
    system.outcomes.map(({ converged }, row) => ({ system, x, row, converged })),
  );
  type Cell = (typeof cells)[number];
  const groups = [...groupBy(columns, ({ system }) => system.grammars)].map(([grammars, own]) => {
    return { label: count(grammars), from: own[0].x, to: own[0].x + own.length * cell - 1 };
  });
  // A label may overhang its group, but gives way where it would run into the one before.
  let edge = 0;
  const labels = groups.flatMap(({ label, from, to }) => {
    const half = 0.42 * textWidth(label);
    const x = Math.max((from + to) / 2, edge + half);
    if (x > to + 1) return [];
    edge = x + half + 3;
    return [{ label, x: groups[0].from === from ? Math.min(x, to - half + 1) : x }];
  });
  const pixels = { type: "identity", axis: null } as const;
  const side = { x: left - 6, textAnchor: "end" } as const;
  sheet.plot({
    height: bottom + 18,
    margin: 0,
    x: pixels,
    y: pixels,
    marks: [
      Plot.text(["grammars"], { ...side, y: top - 13, fontSize: 10, fill: "#555" }),
      Plot.text(labels, { x: "x", y: top - 13, text: "label", fontSize: 10, fill: "#555" }),
      Plot.ruleY(groups, { x1: "from", x2: "to", y: top - 5, insetRight: 1, stroke: GREY }),
      Plot.text(names, { ...side, y: (_, row) => top + (row + 0.5) * ROW }),
      Plot.rect(cells, {
        x1: "x",
        x2: ({ x }: Cell) => x + cell - 1,
        y1: ({ row }: Cell) => top + row * ROW,
        y2: ({ row }: Cell) => top + (row + 1) * ROW - 1,
        fill: { value: ({ converged }: Cell) => shade(converged / runs), scale: false },
        ...(link && {
          href: ({ system }: Cell) => link(system.system),
          title: ({ system, row, converged }: Cell) =>
            `${system.description}\n${names[row]}: ${converged} of ${runs} converged`,
        }),
      }),
      Plot.dot(
        columns.filter(({ system }) => system.languages?.length),
        { x: "x", dx: cell / 2 - 0.5, y: bottom + 6, symbol: "diamond2", r: 3, fill: VERMILION },
      ),
    ],
  });
}
