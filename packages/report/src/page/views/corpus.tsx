import { count, counted, percent, sumOf } from "@ictus/core/internal";
import type { Design } from "@ictus/typology";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { groupFigures } from "../../figures/index.js";
import { amounts, partOf, sentences, shares } from "../../format.js";
import { type CorpusGroup, type CorpusReport, tieOf } from "../../model/corpus.js";
import { learnerLabels } from "../../model/learners.js";
import type { Contents } from "../../model/report.js";
import { param } from "../address.js";
import { Dominations, playgroundLink } from "../parts/analysis.js";
import { Comparisons } from "../parts/comparisons.js";
import { Figures } from "../parts/figure.js";
import { andAlike, Finding } from "../parts/finding.js";
import { GroupHeading, GroupLink, grammarLink, groupOf } from "../parts/groups.js";
import { Reasons } from "../parts/outcomes.js";
import { type Column, numberColumn, Table } from "../parts/table.js";
import { GrammarText, Remark, Section, Unbroken, Under } from "../parts/text.js";
import { Traces } from "../parts/traces.js";

/** What a corpus says of a theory's grammars, and what learners made of it. */
export function CorpusView({
  report,
  corpus,
}: {
  readonly report: Contents;
  readonly corpus: CorpusReport;
}): VNode {
  const { design, groups } = corpus;
  const group = groupOf(groups);
  const { ranking } = group;
  const figures = useMemo(() => groupFigures(corpus, group), [group]);
  const marked = tieOf(ranking, ranking?.target?.grammar);
  const reached = sumOf(group.endings, ({ alike, runs }) =>
    alike === marked?.grammars[0] ? runs : 0,
  );
  const hasPaths = design.learners.some(({ batch }) => !batch);
  return (
    <>
      <h2>Results</h2>
      {groups.length > 1 && (
        <>
          <Groups corpus={corpus} />
          <GroupHeading groups={groups} />
        </>
      )}
      {ranking && (
        <Finding ranking={ranking} link={(grammar) => grammarLink(grammar, design.theory)} />
      )}
      <Section title="What the learners made of it">
        <p>
          {sentences(
            `${counted(design.learners.length, "learner")}, ${counted(design.runs, "run")} each, on ${amounts(group.total)},`,
            `${design.input.ages ? "in order of age, " : ""}in the theory ${design.theory}.`,
            marked &&
              `${partOf(reached, design.runs * design.learners.length, "run")} ended on ${ranking?.target?.name}${marked.tied > 1 ? ", or on a grammar that the data cannot tell from it" : ""}.`,
          )}
        </p>
        <Learners design={design} group={group} />
      </Section>
      <Figures figures={figures} />
      <Dominations crucial={ranking?.crucial?.dominations ?? []} />
      <Traces report={report} target={group.name} />
      {hasPaths && report.traces.length === 0 && (
        <Remark>
          These results have no trajectories. "ictus learn --trajectories 5" keeps some.
        </Remark>
      )}
      <Comparisons report={report} />
    </>
  );
}

function Learners({ design, group }: { design: Design; group: CorpusGroup }): VNode {
  const names = learnerLabels(design.learners);
  const rows = design.learners.map(({ name }) => ({
    name,
    commonest: group.endings.find(({ learner, grammar }) => learner === name && grammar !== null),
    reasons: group.reasons.flatMap(({ learner, reason, runs }) =>
      learner === name ? [[reason, runs] as const] : [],
    ),
  }));
  type Row = (typeof rows)[number];
  const result = ({ commonest }: Row): ComponentChildren => {
    if (!commonest?.grammar) return "No run ended on a grammar.";
    const { grammar, grammars, description } = commonest;
    return (
      <>
        {description}
        <Under>
          <GrammarText
            grammar={grammar}
            href={playgroundLink(design, grammar, { group: param("group") })}
          />
          {grammars > 1 && `, ${andAlike(grammars)}`}
        </Under>
      </>
    );
  };
  const columns: Column<Row>[] = [
    { title: "Learner", cell: ({ name }) => <Unbroken text={names.of(name)} /> },
    numberColumn(
      "Runs with its commonest result",
      ({ commonest }) => commonest?.runs,
      (runs) => `${count(runs)} of ${count(design.runs)}`,
    ),
    numberColumn("Tokens that it fits", ({ commonest }) => commonest?.tokens, percent),
    { title: "That result", kind: "prose", cell: result },
    {
      title: "Why runs ended",
      width: 130,
      cell: ({ reasons }) => <Reasons reasons={reasons} />,
    },
  ];
  return (
    <>
      <Table label="Learners" columns={columns} rows={rows} />
      <Remark>
        A corpus has no target to reach. However a run ended, its fit says how good its grammar is.{" "}
        {names.shared}
      </Remark>
    </>
  );
}

function Groups({ corpus: { design, groups } }: { corpus: CorpusReport }): VNode {
  const { labels } = learnerLabels(design.learners);
  const columns: Column<CorpusGroup>[] = [
    { title: "Group", cell: ({ name }) => <GroupLink name={name} /> },
    numberColumn("Tokens", ({ total }) => total.tokens, count),
    ...design.learners.map(
      ({ name }, l): Column<CorpusGroup> => ({
        title: labels[l],
        kind: "number",
        width: 80,
        cell({ endings }) {
          const { tokens, runs = 0 } =
            endings.find(({ learner, grammar }) => learner === name && grammar !== null) ?? {};
          return [
            typeof tokens === "number" ? percent(tokens) : "–",
            <Under key="runs">{partOf(runs, design.runs, "run")}</Under>,
          ];
        },
      }),
    ),
    {
      title: "The best grammar",
      kind: "prose",
      cell: ({ ranking }) =>
        ranking && [
          ranking.poor && "None fits well. The least bad: ",
          ranking.ties[0].description,
          <Under key="fit">{shares(ranking.ties[0])}</Under>,
        ],
    },
  ];
  return (
    <>
      <Table label="Groups" columns={columns} rows={groups} />
      <Remark>
        Under each learner: the share of the group's tokens that its commonest result fits, and the
        runs that had that result.
      </Remark>
    </>
  );
}
