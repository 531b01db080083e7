import { groupBy, sumOf } from "@ictus/core/internal";
import { writeCsv } from "@ictus/core/tables";
import * as Plot from "@observablehq/plot";
import { BLUE, PALE_BLUE, shareAxis } from "../drawing/style.js";
import { textWidth } from "../drawing/text.js";
import { percent, plural } from "../format.js";
import type { CorpusReport } from "../report.js";
import type { Figure } from "./figure.js";

const BARS = 6;
const PANELS = 6;
// A length with a smaller share of the polysyllables than this has too few words for a panel.
const RAREST = 0.001;

const DIGITS = {
  full: "1 is main stress, 2 secondary stress and 0 none",
  binary: "1 is a stressed syllable and 0 an unstressed one",
  main: "1 is main stress",
};

interface ContourRow {
  readonly syllables: number;
  readonly contour: string;
  readonly tokens: number;
  readonly types: number;
  readonly token_share: number;
  readonly type_share: number;
}

/** The stress contours of a corpus, among the words of each length. */
export function contoursByLength({ shapes, detail }: CorpusReport): Figure {
  const lengths = [...groupBy(shapes, ({ contour }) => contour.length)].sort(([a], [b]) => a - b);
  const tables = lengths.map(([syllables, own]) =>
    [...groupBy(own, ({ contour }) => contour)]
      .map(([contour, group]): ContourRow => {
        const [tokens, types] = [sumOf(group, (s) => s.tokens), sumOf(group, (s) => s.types)];
        const token_share = tokens / (sumOf(own, (s) => s.tokens) || 1);
        const type_share = types / (sumOf(own, (s) => s.types) || 1);
        return { syllables, contour, tokens, types, token_share, type_share };
      })
      .sort((a, b) => b.tokens - a.tokens),
  );
  const longer = tables.filter(([{ syllables }]) => syllables > 1);
  const size = (table: readonly ContourRow[]): number => sumOf(table, ({ tokens }) => tokens);
  const drawn = longer
    .filter((table) => size(table) >= RAREST * size(longer.flat()))
    .slice(0, PANELS);
  const all = sumOf(shapes, ({ tokens }) => tokens);
  const hidden = tables
    .filter((table) => !drawn.includes(table))
    .flat()
    .filter(({ tokens }) => tokens > 0);
  const leftOut = [...groupBy(hidden, ({ syllables }) => syllables === 1)].map(
    ([lone, rows]) =>
      ` ${lone ? "Monosyllables" : "Words of other lengths"}, ` +
      `${percent(sumOf(rows, ({ tokens }) => tokens) / all)} of all tokens, are not drawn.`,
  );
  return {
    name: "contours-by-length",
    title: "Stress contours by word length",
    caption: `Each contour's share of the words of its length; ${DIGITS[detail]}.${leftOut.join("")}`,
    csv: () =>
      writeCsv(
        ["syllables", "contour", "tokens", "types", "token_share", "type_share"],
        tables.flat(),
      ),
    draw(sheet): void {
      const longest = "0".repeat(Math.max(5, drawn[drawn.length - 1][0].syllables));
      const marginLeft = Math.ceil(textWidth(longest)) + 12;
      const units = [
        { label: "tokens", fill: BLUE },
        { label: "types", fill: PALE_BLUE },
      ];
      sheet.legend(units, marginLeft);
      const most = Math.min(BARS, Math.max(...drawn.map(({ length }) => length)));
      sheet.panels(drawn, { minWidth: 235, height: 77 + 23 * most }, (table) => {
        const bars = withOthers(table);
        const tokens = plural(Math.round(size(table)), "token");
        // Panels with few contours get empty places, so that all bars are equally thick.
        const places = Array.from({ length: most }, (_, i) => i);
        const y = (_: unknown, i: number): number => i;
        return {
          heading: `${table[0].syllables} syllables, ${tokens}`,
          marginLeft,
          marginRight: 18,
          x: { ...shareAxis("Share of words"), ticks: [0, 0.5, 1] },
          y: {
            type: "band",
            domain: places,
            label: null,
            padding: 0.25,
            tickSize: 0,
            tickFormat: (i: number) => bars[i]?.contour ?? "",
          },
          marks: [
            Plot.barX(bars, { x: "token_share", y, fill: BLUE, insetBottom: 8.5 }),
            Plot.barX(bars, { x: "type_share", y, fill: PALE_BLUE, insetTop: 8.5 }),
            Plot.frame({ anchor: "left" }),
          ],
        };
      });
    },
  };
}

function withOthers(table: readonly ContourRow[]): readonly Partial<ContourRow>[] {
  if (table.length <= BARS) return table;
  const rest = table.slice(BARS - 1);
  const others = {
    contour: "other",
    token_share: sumOf(rest, (row) => row.token_share),
    type_share: sumOf(rest, (row) => row.type_share),
  };
  return [...table.slice(0, BARS - 1), others];
}
