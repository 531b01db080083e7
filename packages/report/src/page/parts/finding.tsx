import type { Amount } from "@ictus/core";
import { COMPARED, count, percent } from "@ictus/core/internal";
import type { Estimate as Scored } from "@ictus/typology";
import type { VNode } from "preact";
import { amounts, sentences, shares } from "../../format.js";
import { type Ranking, type Tie, tieOf } from "../../model/corpus.js";
import { explainGrammar, SHAPES } from "../../model/notation.js";
import { type Column, numberColumn, Table } from "./table.js";
import { Estimate, GrammarText, Remark, Under } from "./text.js";

/** The best grammar's pattern and fit, as a sentence. */
function verdictOn({ theory, poor, search, ties: [best] }: Ranking): string {
  if (best.tokens === 0) return `No grammar of ${theory} accounts for any word.`;
  const pattern = best.description ?? best.grammars[0];
  const found = search === "cut short" ? " that was found" : "";
  return poor
    ? `No grammar of ${theory}${found} fits these data. The least bad has only ${shares(best)}: ${pattern}.`
    : `The best grammar of ${theory}${found} has ${shares(best)}: ${pattern}.`;
}

/** How the grammars were compared with the data, and how far they were searched. */
export function methodOf(
  { detail, scored, skipped, ceiling, search }: Ranking,
  hasCeiling: boolean,
): string {
  return sentences(
    `Compared on ${COMPARED[detail]}, in ${amounts(scored)} of two or more syllables.`,
    skipped.tokens + skipped.types > 0 && `Monosyllables are left out: ${amounts(skipped)}.`,
    hasCeiling && `No grammar can pass ${shares(ceiling)}, with one contour for each word shape.`,
    search === "best" &&
      "These rankings are proved the best, and those that account for the same words are one row.",
    search === "cut short" && "The search was cut short, so a better ranking may exist.",
  );
}

/** One of a tie's grammars, with how many others it stands for, and the mark if it has the target. */
export function TieName(props: {
  ranking: Ranking;
  tie: Tie;
  grammar?: string;
  href: string | false;
}): VNode {
  const { ranking, tie, grammar = tie.grammars[0], href } = props;
  const { target } = ranking;
  const mark = target && tie.grammars.includes(target.grammar) && (
    <strong class="target">{` ◆\u00a0${target.name}`}</strong>
  );
  const isMarked = grammar === target?.grammar;
  return (
    <>
      <GrammarText grammar={grammar} href={href} />
      {isMarked && mark}
      {tie.tied > 1 && (
        <Under>
          {andAlike(tie.tied)}
          {mark && !isMarked && <>, among them{mark}</>}
        </Under>
      )}
    </>
  );
}

/** What follows one grammar that stands for so many. */
export function andAlike(grammars: number): string {
  return `and ${count(grammars - 1)} more that the data cannot tell from it`;
}

/** A column of shares of tokens or of types, with their intervals where they have any. */
export function shareColumn<Row>(
  title: string,
  unit: keyof Amount,
  scoreOf: (row: Row) => { readonly [Key in keyof Scored]?: number | null | undefined },
  write: (share: number) => string = percent,
): Column<Row> {
  return {
    ...numberColumn(title, (row) => scoreOf(row)[unit], write),
    width: 100,
    cell(row) {
      const score = scoreOf(row);
      return (
        <Estimate
          value={score[unit]}
          low={score[`${unit}_low`]}
          high={score[`${unit}_high`]}
          write={write}
        />
      );
    },
  };
}

/** The columns of a ranking's scores, and what a study adds to them. */
export function scoreColumns<Row extends Partial<Tie>>(rows: readonly Row[]): Column<Row>[] {
  const columns = [
    shareColumn<Row>("Tokens", "tokens", (row) => ({ ...row, ...row.study })),
    shareColumn<Row>("Types", "types", (row) => ({ ...row, ...row.study })),
  ];
  const hasWins = rows.some(({ study }) => typeof study?.wins === "number");
  return hasWins
    ? [...columns, numberColumn("Best in this share of samples", (row) => row.study?.wins, percent)]
    : columns;
}

interface Props {
  readonly ranking: Ranking;
  readonly rankBy?: keyof Amount | undefined;
  /** A study works out the ceiling for its first theory only. */
  readonly hasCeiling?: boolean;
  link(grammar: string): string | false;
}

/** What the data say of a theory's grammars: the best, and those that come next. */
export function Finding({ ranking, rankBy, hasCeiling = true, link }: Props): VNode {
  const { ties, target, family } = ranking;
  const marked = tieOf(ranking, target?.grammar);
  const rows = ties.filter(({ leads }) => leads);
  const columns: Column<Tie>[] = [
    {
      title: "Grammar",
      kind: "prose",
      cell: (tie) => <TieName ranking={ranking} tie={tie} href={link(tie.grammars[0])} />,
    },
    ...scoreColumns(rows),
    ...(ties[0].description
      ? [{ title: "Its pattern", kind: "prose", cell: (tie: Tie) => tie.description } as const]
      : []),
  ];
  return (
    <>
      <p class="finding">{verdictOn(ranking)}</p>
      <p>
        {sentences(
          rankBy === "types" && "Grammars are ranked by types.",
          ties[0].tied > 1 &&
            `The data cannot tell its ${count(ties[0].tied)} grammars apart. The pattern is that of the first, and on other words the rest may differ.`,
          marked && `The marked grammar, ${target?.name}, has ${shares(marked)}.`,
          methodOf(ranking, hasCeiling),
        )}
      </p>
      <Table label={`Best grammars of ${ranking.theory}`} columns={columns} rows={rows} />
      <Remark>
        Tokens count every occurrence of a word, and types each word once.{" "}
        {explainGrammar(ties[0].grammars[0], family)} {SHAPES}
      </Remark>
    </>
  );
}
