import { groupBy, sumOf } from "@ictus/core/internal";
import { writeCsv } from "@ictus/core/tables";
import type { Design } from "@ictus/typology";
import * as Plot from "@observablehq/plot";
import { INK, RUST, SHADES, shade } from "../drawing/style.js";
import { shorten, textWidth } from "../drawing/text.js";
import { percent, plural } from "../format.js";
import type { CorpusReport, Ending } from "../report.js";
import type { Figure } from "./figure.js";

const LETTERS = "ABCDEFGH";
const ROW = 16;

interface Column {
  readonly label: string;
  readonly meaning: string;
  has(grammar: string | null): boolean;
}

/** The grammars that each learner's runs ended on. */
export function learnerEndings(corpus: CorpusReport, { runs }: Design): Figure {
  const { endings, ranking } = corpus;
  return {
    name: "learner-endings",
    title: "Where the learners end up",
    caption:
      `The percentage of each learner's ${plural(runs, "run")} that ended on each of the ` +
      "commonest grammars. A learner that never sets parameters for good ends on its most " +
      "probable grammar. Empty cells have no run.",
    csv: () =>
      writeCsv(
        ["learner", "grammar", "stuck", "runs", "share"],
        endings.map((ending) => ({ ...ending, share: ending.runs / runs })),
      ),
    draw(sheet): void {
      const learners = [...groupBy(endings, ({ learner }) => learner)];
      const names = learners.map(([name]) => shorten(name, sheet.width * 0.52));
      const left = Math.ceil(Math.max(...names.map(textWidth))) + 10;
      const room = sheet.width - left - 4;
      const columns = chooseColumns(corpus, Math.max(2, Math.floor(room / 24) - 3));
      const width = Math.min(60, room / columns.length);
      const cells = learners.flatMap(([, own], row) =>
        columns.map(({ has }, column) => ({
          x: left + (column + 0.5) * width,
          y: 20 + (row + 0.5) * ROW,
          share: sumOf(own, (ending) => (has(ending.grammar) ? ending.runs : 0)) / runs,
        })),
      );
      type Cell = (typeof cells)[number];
      const isTarget = ({ has }: Column): boolean =>
        !!ranking?.target && has(ranking.target.grammar);
      const pixels = { type: "identity", axis: null } as const;
      sheet.legend([{ label: "Runs (%):" }, ...SHADES]);
      sheet.plot({
        height: 20 + learners.length * ROW + 10,
        margin: 0,
        x: pixels,
        y: pixels,
        marks: [
          Plot.text(columns, {
            x: (_, i) => left + (i + 0.5) * width,
            y: 10,
            text: "label",
            fontWeight: "bold",
            fill: { value: (column) => (isTarget(column) ? RUST : INK), scale: false },
          }),
          Plot.text(names, { x: left - 6, y: (_, i) => 20 + (i + 0.5) * ROW, textAnchor: "end" }),
          Plot.rect(cells, {
            x1: ({ x }: Cell) => x - width / 2 + 0.5,
            x2: ({ x }: Cell) => x + width / 2 - 0.5,
            y1: ({ y }: Cell) => y - ROW / 2 + 0.5,
            y2: ({ y }: Cell) => y + ROW / 2 - 0.5,
            fill: { value: ({ share }: Cell) => shade(share), scale: false },
          }),
          Plot.text(
            cells.filter(({ share }) => share > 0),
            {
              x: "x",
              y: "y",
              text: ({ share }: Cell) => wholePercent(share),
              fontSize: 11,
              fill: { value: ({ share }: Cell) => (share < 1 ? "#000" : "#fff"), scale: false },
            },
          ),
        ],
      });
      sheet.key(columns.map(({ label, meaning }) => [label, meaning]));
    },
  };
}

function wholePercent(share: number): string {
  if (share < 0.01) return "<1";
  return share > 0.99 && share < 1 ? ">99" : String(Math.round(100 * share));
}

function chooseColumns({ endings, ranking }: CorpusReport, most: number): Column[] {
  const target = ranking?.target;
  const total = (group: readonly Ending[]): number => sumOf(group, ({ runs }) => runs);
  const reached = [...groupBy(endings, ({ grammar }) => grammar)]
    .sort(([, a], [, b]) => total(b) - total(a))
    .flatMap(([grammar]) => (grammar === null || grammar === target?.grammar ? [] : [grammar]));
  const lettered = reached.slice(0, Math.min(most, LETTERS.length));
  const others = new Set<string | null>(reached.slice(lettered.length));
  const single = (label: string, grammar: string, name: string = ""): Column => {
    const score = ranking?.grammars.find((row) => row.grammar === grammar);
    const fit = score ? ` (${percent(score.tokens)} of tokens)` : "";
    return { label, meaning: `${name}${grammar}${fit}`, has: (each) => each === grammar };
  };
  const columns = lettered.map((grammar, i) => single(LETTERS[i], grammar));
  if (target) columns.unshift(single("T", target.grammar, `${target.name}: `));
  if (others.size > 0) {
    const meaning = plural(others.size, "other grammar");
    columns.push({ label: "+", meaning, has: (grammar) => others.has(grammar) });
  }
  if (endings.some(({ grammar }) => grammar === null)) {
    const meaning = "unconverged: some parameter was never set";
    columns.push({ label: "?", meaning, has: (grammar) => grammar === null });
  }
  return columns;
}
