import { COMPARED, count, decimal, groupBy, percent } from "@ictus/core/internal";
import type { DifferenceRow, TrendRow } from "@ictus/typology";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { rankingFigures, scoresFigures } from "../../figures/index.js";
import { sentences } from "../../format.js";
import type { Ranking, Tie } from "../../model/corpus.js";
import {
  differenceLabel,
  type Followed,
  intervalsOf,
  labelOf,
  type ScoredGroup,
  type ScoresReport,
} from "../../model/scores.js";
import { playgroundLink } from "../parts/analysis.js";
import { Figures } from "../parts/figure.js";
import { andAlike, Finding, shareColumn } from "../parts/finding.js";
import { GroupHeading, GroupLink, grammarLink, groupOf } from "../parts/groups.js";
import { type Column, numberColumn, Table } from "../parts/table.js";
import { Estimate, GrammarText, Remark, Section, Under } from "../parts/text.js";

interface Props {
  readonly scores: ScoresReport;
}

const points = (share: number): string => `${share > 0 ? "+" : ""}${decimal(100 * share, 1)}`;

/** Scores on a corpus: the best grammars, and a few followed through the groups. */
export function ScoresView({
  scores,
  caveats,
}: Props & { readonly caveats: readonly string[] }): VNode {
  const { groups, differences, trends, settings } = scores;
  const group = groupOf(groups);
  const figures = useMemo(() => scoresFigures(scores), [scores]);
  const own = useMemo(() => rankingFigures(scores, group), [group]);
  const findings = group.rankings.map(
    (ranking, t) =>
      ranking && (
        <Finding
          key={ranking.theory}
          ranking={ranking}
          rankBy={settings.rankBy}
          hasCeiling={t === 0}
          link={(grammar) => grammarLink(grammar, ranking.theory)}
        />
      ),
  );
  return (
    <>
      <h2>Results</h2>
      {groups.length === 1 ? findings : <Best scores={scores} />}
      <Remark>{sentences(intervalsOf(scores), ...caveats)}</Remark>
      <Section
        title={
          groups.length > 1
            ? "The grammars that are followed through the groups"
            : "The grammars that are compared"
        }
      >
        <Grammars scores={scores} />
      </Section>
      <Figures figures={figures} />
      {trends.length > 0 && <Trends scores={scores} />}
      {differences.length > 0 && <Differences scores={scores} />}
      {groups.length > 1 && (
        <>
          <GroupHeading groups={groups} />
          {findings}
        </>
      )}
      <Figures figures={own} />
    </>
  );
}

/** One theory's best grammars in one group. */
interface Winner {
  readonly group: ScoredGroup;
  readonly ranking: Ranking;
  readonly best: Tie;
}

function verdictOn(winners: readonly Winner[]): string {
  const [{ ranking, best }] = winners;
  const shared = best.grammars.find((grammar) =>
    winners.every((each) => each.best.grammars.includes(grammar)),
  );
  const shares = winners.map((each) => each.best.tokens);
  const range = `${percent(Math.min(...shares))} to ${percent(Math.max(...shares))} of tokens`;
  const poor = winners.filter((each) => each.ranking.poor).length;
  return sentences(
    shared
      ? `One grammar of ${ranking.theory} is best in all ${count(winners.length)} groups, with ${range}: ${(shared === best.grammars[0] && best.description) || shared}.`
      : `In each of ${count(winners.length)} groups, its own best grammar of ${ranking.theory} has ${range}.`,
    poor > 0 && `In ${count(poor)} of them no grammar fits well.`,
    ranking.search === "cut short" && "The search was cut short, so a better ranking may exist.",
  );
}

function Best({ scores: { groups, theories, followed, settings } }: Props): VNode | null {
  const winners = groups.flatMap((group) =>
    group.rankings.flatMap((ranking): Winner[] =>
      ranking ? [{ group, ranking, best: ranking.ties[0] }] : [],
    ),
  );
  if (winners.length === 0) return null;
  const columns: Column<Winner>[] = [
    {
      title: "Group",
      cell: ({ group, ranking }) => (
        <>
          <GroupLink name={group.name} />
          {theories.length > 1 && <Under>{ranking.theory}</Under>}
        </>
      ),
    },
    numberColumn("Tokens scored", ({ group }) => group.tokens, count),
    numberColumn("Types scored", ({ group }) => Math.round(group.types), count),
    shareColumn("Best, tokens", "tokens", ({ best }) => ({ ...best, ...best.study })),
    shareColumn("Best, types", "types", ({ best }) => ({ ...best, ...best.study })),
    {
      title: "That grammar",
      kind: "prose",
      cell({ group, ranking: { theory, poor }, best }) {
        const [grammar] = best.grammars;
        // A followed grammar is described once, below.
        const known = followed.find((each) => each.theory === theory && each.grammar === grammar);
        return (
          <>
            {poor && "None fits well. The least bad: "}
            {known ? <b>{known.label}</b> : best.description}
            <Under>
              <GrammarText grammar={grammar} href={grammarLink(grammar, theory, group.name)} />
              {best.tied > 1 && `, ${andAlike(best.tied)}`}
            </Under>
          </>
        );
      },
    },
  ];
  const verdicts = [...groupBy(winners, ({ ranking }) => ranking.theory).values()].map(verdictOn);
  return (
    <>
      <p class="finding">
        {sentences(...verdicts, settings.rankBy === "types" && "Grammars are ranked by types.")}
      </p>
      <Table label="The best grammar in each group" columns={columns} rows={winners} />
      <Remark>
        Compared on {COMPARED[winners[0].ranking.detail]}, in words of two or more syllables.
      </Remark>
    </>
  );
}

function Grammars({ scores: { followed, groups, theories } }: Props): VNode {
  const link = ({ theory, grammar }: Followed): string | false => {
    const record = theories.find((each) => each.theory === theory);
    return record !== undefined && playgroundLink(record, grammar);
  };
  const columns: Column<number>[] = [
    { title: "Group", cell: (g) => groups[g].name },
    ...followed.flatMap(({ label, scores }): Column<number>[] => [
      shareColumn(`${label}, tokens`, "tokens", (g) => scores[g]),
      shareColumn(`${label}, types`, "types", (g) => scores[g]),
      {
        title: `${label}, rank`,
        kind: "number",
        cell: (g) => (
          <Estimate
            value={scores[g].rank}
            low={scores[g].rank_low}
            high={scores[g].rank_high}
            write={count}
          />
        ),
      },
    ]),
  ];
  return (
    <>
      <ul>
        {followed.map((each) => (
          <li key={each.label}>
            <b>{each.label}</b>: <GrammarText grammar={each.grammar} href={link(each)} />
            <Under>{each.description}</Under>
          </li>
        ))}
      </ul>
      <Table label="Scores by group" columns={columns} rows={[...groups.keys()]} />
      <Remark>
        A rank is one more than the number of better grammars of the theory. A dash means that the
        search did not go deep enough to know it.
      </Remark>
    </>
  );
}

function Trends({ scores }: Props): VNode {
  const columns: Column<TrendRow>[] = [
    { title: "Grammar", cell: ({ theory, grammar }) => labelOf(scores, theory, grammar) },
    { title: "Data", cell: ({ dataset }) => dataset },
    {
      title: "Points a month",
      kind: "number",
      cell: (row) => (
        <Estimate
          value={row.slope}
          low={row.slope_low}
          high={row.slope_high}
          write={(slope) => `${slope > 0 ? "+" : ""}${decimal(100 * slope, 2)}`}
        />
      ),
    },
    { title: "Drawn", cell: ({ units, resampled }) => `${count(units)} ${resampled}` },
  ];
  return (
    <Section title="Trends with age">
      <Table label="Trends with age" columns={columns} rows={scores.trends} />
      <Remark>
        The change in a grammar's share of the tokens for each month of age, in percentage points.
        An interval that includes 0 is no evidence of a trend.
      </Remark>
    </Section>
  );
}

function Differences({ scores }: Props): VNode {
  const columns: Column<DifferenceRow>[] = [
    { title: "Difference", width: 200, cell: (row) => differenceLabel(scores, row) },
    shareColumn("Tokens, in points", "tokens", (row) => row, points),
    shareColumn("Types, in points", "types", (row) => row, points),
    numberColumn("Paired", ({ paired }) => paired, count),
  ];
  return (
    <Section title="Differences">
      <Table label="Differences" columns={columns} rows={scores.differences} />
      <Remark>
        "Paired" counts the children, files or words that the two sides have in common. The
        intervals are not widened for there being many differences.
      </Remark>
    </Section>
  );
}
