import { count } from "../../format.js";
import { button, type Child, field, h } from "../dom.js";

/** A table's column. */
export interface Column<Row> {
  readonly title: string;
  readonly numeric?: boolean;
  cell(row: Row): Child | readonly Child[];
  /** What to sort by, in a table that can be sorted. */
  key?(row: Row): number | string;
}

/** A plain table. One that is too wide scrolls by itself, by keyboard too. */
export function table<Row>(
  label: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): HTMLElement {
  const heads = columns.map((column) => heading(column, column.title));
  return frame(label, heads, h("tbody", {}, body(columns, rows)));
}

/** How a table is searched. */
export interface Search<Row> {
  /** The plural noun for the rows. */
  readonly noun: string;
  readonly hint: string;
  text(row: Row): string;
  /** Told the words sought, folded as by `fold`, before the rows are drawn. */
  onSearch?(terms: readonly string[]): void;
}

const PAGE = 300;

/** Text without its case and accents, for searching. */
export function fold(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Whether a folded term starts a word of some folded text: "penultimate" is not "antepenultimate". */
export function hasTerm(text: string, term: string): boolean {
  for (let at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + 1)) {
    if (!/[a-z]/.test(text[at - 1] ?? "")) return true;
  }
  return false;
}

/** A table with a search box, whose headings sort it. */
export function searchableTable<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  search: Search<Row>,
): HTMLElement {
  const texts = new Map(rows.map((row) => [row, fold(search.text(row))]));
  const input = h("input", { type: "search", placeholder: search.hint });
  const status = h("p", { class: "remark", role: "status" });
  const tbody = h("tbody");
  let sorted = rows;
  let limit = PAGE;
  const more = button("Show more", () => {
    limit *= 4;
    update();
  });

  function update(): void {
    const terms = fold(input.value).match(/[^\s,;]+/g) ?? [];
    const found = sorted.filter((row) => terms.every((t) => hasTerm(texts.get(row) ?? "", t)));
    search.onSearch?.(terms);
    tbody.replaceChildren(...body(columns, found.slice(0, limit)));
    more.hidden = found.length <= limit;
    const shown = more.hidden ? "" : `; the first ${count(limit)} are shown`;
    status.textContent = `${count(found.length)} of ${count(rows.length)} ${search.noun}${shown}`;
  }

  const heads = columns.map((column) => {
    const { key, numeric } = column;
    if (!key) return heading(column, column.title);
    const sort = (): void => {
      const descending = head.ariaSort ? head.ariaSort === "ascending" : numeric;
      for (const each of heads) each.ariaSort = null;
      head.ariaSort = descending ? "descending" : "ascending";
      sorted = rows.toSorted((a, b) => {
        const [x, y] = descending ? [key(b), key(a)] : [key(a), key(b)];
        return x < y ? -1 : Number(x > y);
      });
      update();
    };
    const head: HTMLElement = heading(column, button(column.title, sort));
    return head;
  });
  input.addEventListener("input", update);
  update();
  const controls = h("div", { class: "controls" }, field(`Search ${search.noun}`, input));
  return h("div", {}, controls, status, frame(search.noun, heads, tbody), more);
}

function heading<Row>({ numeric }: Column<Row>, content: Child): HTMLElement {
  return h("th", { scope: "col", class: numeric ? "number" : false }, content);
}

function body<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): HTMLElement[] {
  return rows.map((row) =>
    h(
      "tr",
      {},
      columns.map(({ numeric, cell }) => h("td", { class: numeric ? "number" : false }, cell(row))),
    ),
  );
}

function frame(label: string, heads: readonly HTMLElement[], tbody: HTMLElement): HTMLElement {
  const head = h("thead", {}, h("tr", {}, heads));
  return h(
    "div",
    { class: "scroll", tabindex: 0 },
    h("table", { "aria-label": label }, head, tbody),
  );
}
