import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bands } from "../../drawing/bands.js";
import { widest } from "../../drawing/text.js";
import { keepPlace, linkWith, returnToPlace } from "../address.js";
import { Unbroken } from "./text.js";

/** A table's column. The first names the rows, and stays in view with the headings. */
export interface Column<Row> {
  readonly title: string;
  /** A number; or running text, which needs room; or a heading that reads upwards. */
  readonly kind?: "number" | "prose" | "upright" | undefined;
  /** The pixels that it needs on paper, if its kind does not say. */
  readonly width?: number;
  cell(row: Row): ComponentChildren;
  shaded?(row: Row): boolean;
  /** What to sort by, in a table that can be sorted. */
  key?(row: Row): number | string;
}

export interface Sorting {
  readonly by: string | undefined;
  readonly descending: boolean;
  onSort(title: string): void;
}

interface Props<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  readonly sorting?: Sorting | undefined;
}

// In pixels, on A4 or letter paper within the style sheet's margins, and in its type of 8 points.
const PAPER = 670;
const WIDTHS = { number: 50, prose: 180, upright: 46, text: 90 };

function paperWidth<Row>({ title, kind, width }: Column<Row>): number {
  const heading =
    kind === "upright" ? 0 : widest(title.split(/(?<=[,:/])| /), { size: 10.7, bold: true }) + 10;
  return Math.max(heading, width ?? WIDTHS[kind ?? "text"]);
}

// With more rows a table is kept to the height of the window, so that its headings stay in view.
const MOST_UNSCROLLED = 8;

/** A table. On screen one that is too large scrolls by itself, and on paper its columns go on below. */
export function Table<Row>(props: Props<Row>): VNode {
  const [first, ...rest] = props.columns;
  const parts = bands(rest, paperWidth, PAPER - paperWidth(first));
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => returnToPlace(props.label, frame.current), [linkWith()]);
  return (
    <>
      <section
        ref={frame}
        class={`scroll${props.rows.length > MOST_UNSCROLLED ? " tall" : ""}${parts.length > 1 ? " screen" : ""}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScrollEnd={({ currentTarget }) => keepPlace(props.label, currentTarget)}
      >
        <Grid {...props} />
      </section>
      {parts.length > 1 &&
        parts.map((columns, i) => (
          <div key={columns[0].title} class="print">
            <p class="remark">{`${props.label}, part ${i + 1} of ${parts.length}`}</p>
            <Grid
              label={`${props.label}, part ${i + 1}`}
              columns={[first, ...columns]}
              rows={props.rows}
            />
          </div>
        ))}
    </>
  );
}

function Grid<Row>({ label, columns, rows, sorting }: Props<Row>): VNode {
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ title, kind, key }) => (
            <th
              key={title}
              scope="col"
              class={kind}
              aria-sort={
                sorting?.by === title
                  ? sorting.descending
                    ? "descending"
                    : "ascending"
                  : undefined
              }
            >
              {sorting && key ? (
                <button type="button" onClick={() => sorting.onSort(title)}>
                  <Unbroken text={title} />
                </button>
              ) : (
                <span>
                  <Unbroken text={title} />
                </span>
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, r) => (
          <tr key={r}>
            {columns.map(({ title, kind, cell, shaded }, c) => {
              const Cell = c === 0 ? "th" : "td";
              const style = [kind, shaded?.(row) && "shaded"].filter(Boolean).join(" ");
              return (
                <Cell key={title} scope={c === 0 ? "row" : undefined} class={style || undefined}>
                  {cell(row)}
                </Cell>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A column of numbers, which can be sorted. Rows that have none go last when the largest come first. */
export function numberColumn<Row>(
  title: string,
  value: (row: Row) => number | null | undefined,
  write: (value: number) => string,
): Column<Row> {
  return {
    title,
    kind: "number",
    key: (row) => value(row) ?? Number.NEGATIVE_INFINITY,
    cell(row) {
      const own = value(row);
      return typeof own === "number" ? write(own) : "–";
    },
  };
}
