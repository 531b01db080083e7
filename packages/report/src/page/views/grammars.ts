import { groupBy, sumOf } from "@ictus/core/internal";
import { count, percent } from "../../format.js";
import type { CorpusReport, RankedGrammar, Report } from "../../report.js";
import { grammarText, h, remark } from "../dom.js";
import { type Column, searchableTable } from "../parts/table.js";
import { playgroundLink } from "../routes.js";

type Row = Pick<RankedGrammar, "grammar"> & Partial<RankedGrammar>;

/** The table of grammars: all of them with their scores, or without the theory those reached. */
export function grammarsView({ design }: Report, { ranking, endings }: CorpusReport): HTMLElement {
  const reached = groupBy(endings, ({ grammar }) => grammar);
  const runsOn = ({ grammar }: Row): number => sumOf(reached.get(grammar) ?? [], (e) => e.runs);
  const rows: readonly Row[] =
    ranking?.grammars ?? [...reached.keys()].flatMap((grammar) => (grammar ? { grammar } : []));
  const nameOf = ({ grammar }: Row): string =>
    grammar === ranking?.target?.grammar ? ranking.target.name : "";
  const isBuiltIn = !Object.hasOwn(design.modules, design.theory);
  const number = (title: string, key: (row: Row) => number, write = count): Column<Row> => {
    return { title, numeric: true, key, cell: (row) => write(key(row)) };
  };
  const share = (value: number | null | undefined): string => percent(value ?? 0);
  const scores = [
    number("Tokens", (row) => row.tokens ?? 0, share),
    number("Types", (row) => row.types ?? 0, share),
    number("Better by tokens", (row) => row.better_by_tokens ?? 0),
    number("Better by types", (row) => row.better_by_types ?? 0),
  ];
  const columns: Column<Row>[] = [
    {
      title: "Grammar",
      key: ({ grammar }) => grammar,
      cell: (row) => [
        isBuiltIn
          ? h("a", { href: playgroundLink(row.grammar) }, grammarText(row.grammar))
          : grammarText(row.grammar),
        nameOf(row) && h("strong", { class: "target" }, ` ◆\u00a0${nameOf(row)}`),
      ],
    },
    ...(ranking ? scores : []),
    number("Runs ending here", runsOn),
  ];
  return h(
    "div",
    {},
    h("h2", {}, "Grammars"),
    ranking &&
      remark(
        "The share of the words of two or more syllables that each grammar stresses correctly, ",
        "and how many grammars do better.",
      ),
    searchableTable(columns, rows, {
      noun: "grammars",
      hint: design.parameters.slice(0, 2).join(", "),
      text: (row) => `${row.grammar} ${nameOf(row)}`,
    }),
  );
}
