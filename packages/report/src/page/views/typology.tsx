import { COMPARED, count, counted, decimal, listed, sumOf } from "@ictus/core/internal";
import type { Design, FrequencyResult } from "@ictus/typology";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { typologyFigures } from "../../figures/index.js";
import { partOf, sentences } from "../../format.js";
import { fittedTheories, sizeText } from "../../model/coverage.js";
import { kindOf, learnerLabels } from "../../model/learners.js";
import { TWINS } from "../../model/notation.js";
import type { Contents } from "../../model/report.js";
import {
  attestationOf,
  type LearnerResult,
  type PublishedRow,
  type TypologyReport,
} from "../../model/typology.js";
import { LINKS } from "../address.js";
import { Comparisons } from "../parts/comparisons.js";
import { Controls, chosen, type Option, Select } from "../parts/controls.js";
import { Figures } from "../parts/figure.js";
import { type Column, Table } from "../parts/table.js";
import { Estimate, Remark, Section, Unbroken, Under } from "../parts/text.js";
import { Traces } from "../parts/traces.js";

// With fewer, a correlation rests on a handful of systems, however many its interval counts.
const FEW_ATTESTED = 10;

interface Props {
  readonly report: Contents;
  readonly typology: TypologyReport;
}

/** The results tables and figures of an experiment on stress systems or on languages. */
export function TypologyView({ report, typology }: Props): VNode {
  const { design, results, attested, published, frequency, systems } = typology;
  const figures = useMemo(() => typologyFigures(report, typology), [typology]);
  const title = scopeOf(typology);
  const twins = systems.filter(
    (system) => system.expressed && attestationOf(system) === "twin",
  ).length;
  return (
    <>
      <h2>Results</h2>
      {design.input.source !== undefined && <p class="finding">{coverageOf(typology)}</p>}
      {design.targets.length > 0 && (
        <>
          <p>
            {`${counted(design.learners.length, "learner")} on ${counted(design.targets.length, nounOf(typology))}, `}
            {`${counted(design.runs, "run")} each. ${convergenceOf(design)}`}
          </p>
          <Section title={title}>
            <Table label={title} columns={resultColumns(typology, published)} rows={results} />
            <Remark>
              {sentences(
                "Intervals are clustered by system, and medians are over converged runs.",
                design.learners.some(({ batch }) => batch) &&
                  "A learner that takes in all the data at once has no count of data points.",
                results.some(({ somers_d }) => somers_d !== null) &&
                  "Somers' D is above 0 if runs succeed more on systems that more grammars give.",
                learnerLabels(design.learners).shared,
                published.length > 0 &&
                  "In square brackets: the figures of Jarosz & Nazarov (2019).",
              )}
            </Remark>
            {published.some(({ capMatters }) => capMatters) && (
              <Remark>
                † The published runs had another cap on data points, and some runs here reached the
                lower of the two. So the two rows do not measure the same thing.
              </Remark>
            )}
          </Section>
        </>
      )}
      <Figures figures={figures} />
      {attested.length > 0 && (
        <Section title={`Attested systems (${count(attested[0].systems)})`}>
          <Table label="Attested systems" columns={resultColumns(typology, [])} rows={attested} />
          {twins > 0 && (
            <Remark>{`${count(twins)} of them are attested only as one of two twins. ${TWINS}`}</Remark>
          )}
        </Section>
      )}
      {frequency.length > 0 && <Frequency design={design} rows={frequency} />}
      <KeptTraces report={report} typology={typology} />
      <Comparisons report={report} />
    </>
  );
}

/** What an experiment's targets are called. */
export function nounOf({ onLanguages }: TypologyReport): string {
  return onLanguages ? "pattern" : "system";
}

// The heading says "all" only of what is known to be all.
function scopeOf(typology: TypologyReport): string {
  const { size, design } = typology;
  const run = design.targets.length;
  if (design.input.source !== undefined)
    return `The ${counted(run, nounOf(typology))} that ${design.theory} expresses`;
  if (!size) return `${counted(run, "system")} of ${design.theory}`;
  return run === size.systems
    ? "All systems"
    : `${count(run)} of the ${counted(size.systems, "system")}`;
}

function coverageOf(typology: TypologyReport): string {
  const { design, results, systems, onLanguages, detail, size } = typology;
  const [{ targets, expressed }] = results;
  const speakers = (rows: typeof systems): number =>
    sumOf(rows, ({ languages }) => languages?.length ?? 0);
  const exact = systems.filter(({ kind }) => kind === "exact");
  const isCounted = onLanguages && systems.length === targets && exact.length > 0;
  return sentences(
    `${design.theory} (${sizeText(typology)}${size ? ` on ${counted(size.words, "word")}` : ""}) expresses`,
    `${partOf(expressed, targets, nounOf(typology))} from ${design.input.source}.`,
    isCounted &&
      `Of their languages with one contour a word, secondary stress described and at most two weights, it expresses ` +
        `${count(speakers(exact.filter((row) => row.expressed)))} of ${count(speakers(exact))}.`,
    detail &&
      `It is tested on ${COMPARED[detail]}${detail === "full" ? ", where the source describes both" : ""}.`,
    expressed < targets && "What it cannot express was not run, and counts against no learner.",
    onLanguages && fittedTheories([typology]),
  );
}

/** When a run counts as converged. */
export function convergenceOf({
  family,
  input: { threshold, noise, hold },
  learners,
}: Design): string {
  const has = (kind: string): boolean => learners.some(({ name }) => kindOf(name) === kind);
  const more = [
    has("edl") && `edl must also reach an expected accuracy of ${threshold}`,
    has("maxent") && "maxent must give every word's stress a probability above 0.9",
  ].filter((each) => each !== false);
  return sentences(
    family === "parametric"
      ? `A run converges when the learner's most probable grammar stresses every word correctly and its expected accuracy reaches ${threshold}.`
      : `A run converges when the learner's best grammar stresses every word correctly${more.length > 0 ? `; ${listed(more)}` : ""}.`,
    noise ? `A share of ${noise} of the words are heard with wrong stress.` : "",
    hold ? `The learner must then keep its target for ${counted(hold, "data point")}.` : "",
    noise && !hold
      ? "These runs did not have to keep their targets, so even guessing can converge, by luck."
      : "",
  );
}

function resultColumns(
  typology: TypologyReport,
  published: readonly PublishedRow[],
): Column<LearnerResult>[] {
  const { design, results } = typology;
  const names = learnerLabels(design.learners);
  const noun = typology.onLanguages ? "Patterns" : "Systems";
  const theirs = ({ learner }: LearnerResult): PublishedRow | undefined =>
    published.find((row) => row.learner === learner);
  const measure = (
    title: string,
    key: Exclude<keyof LearnerResult, "learner">,
    write: (value: number) => string = count,
  ): Column<LearnerResult> => ({
    title,
    kind: "number",
    cell(row) {
      const [ours, other] = [row[key], theirs(row)?.[key]];
      return (
        <>
          {ours === null ? "–" : write(ours)}
          {typeof other === "number" && <Under>[{write(other)}]</Under>}
        </>
      );
    },
  });
  const hasD = results.some(({ somers_d }) => somers_d !== null);
  return [
    {
      title: "Learner",
      cell: (row) => (
        <Unbroken text={names.of(row.learner) + (theirs(row)?.capMatters ? "†" : "")} />
      ),
    },
    {
      title: "Cap on data points",
      kind: "number",
      width: 62,
      cell(row) {
        const [ours, other] = [
          design.learners.find(({ name }) => name === row.learner),
          theirs(row),
        ];
        return (
          <>
            {count(ours?.batch ? null : ours?.maxSteps)}
            {other && <Under>[{other.maxSteps ? count(other.maxSteps) : "none"}]</Under>}
          </>
        );
      },
    },
    { ...measure("Runs", "runs"), width: 44 },
    measure("Runs converged", "converged"),
    {
      title: "Share (95% interval)",
      kind: "number",
      width: 96,
      cell: (row) => <Estimate value={row.rate} low={row.rate_low} high={row.rate_high} />,
    },
    measure(`${noun} learned at least once`, "systems_any"),
    measure(`${noun} always learned`, "systems_all"),
    measure("Median data points", "median_steps"),
    ...(hasD ? [measure("Somers' D", "somers_d", (d) => decimal(d, 3))] : []),
  ];
}

function Frequency({ design, rows }: { design: Design; rows: readonly FrequencyResult[] }): VNode {
  const names = learnerLabels(design.learners);
  const [{ attested_systems }] = rows;
  const hasPartial = rows.some(({ partial_rho }) => partial_rho !== null);
  const rho = (title: string, frequency: string, isPartial: boolean): Column<string> => ({
    title,
    kind: "number",
    width: 96,
    cell(learner) {
      const row = rows.find((each) => each.learner === learner && each.frequency === frequency);
      const [value, low, high] = isPartial
        ? [row?.partial_rho, row?.partial_low, row?.partial_high]
        : [row?.rho, row?.rho_low, row?.rho_high];
      return <Estimate value={value} low={low} high={high} write={(each) => decimal(each, 2)} />;
    },
  });
  const columns: Column<string>[] = [
    { title: "Learner", cell: (learner) => <Unbroken text={names.of(learner)} /> },
    ...["languages", "families"].flatMap((frequency) => [
      rho(`Speed with ${frequency}`, frequency, false),
      ...(hasPartial ? [rho(`With ${frequency}, given grammars`, frequency, true)] : []),
    ]),
  ];
  return (
    <Section title="Does learnability predict frequency?">
      <Table
        label="Learnability and frequency"
        columns={columns}
        rows={design.learners.map(({ name }) => name)}
      />
      <Remark>
        {sentences(
          "Spearman's correlation over this experiment's systems, with its 95% interval, between how soon a system is learned and how many",
          "languages, or families, have it. Above 0, commoner systems are learned sooner. A failed run counts as slowest,",
          "and a language counts a half for each of two twins.",
          hasPartial &&
            '"Given grammars" holds constant the number of grammars that give a system.',
          design.learners.some(({ batch }) => batch) &&
            "For a learner that takes in all the data at once, only success counts.",
          attested_systems < FEW_ATTESTED &&
            `With only ${counted(attested_systems, "attested system")}, these intervals are not to be trusted.`,
          "A dash means that one of the two does not vary, or is not known.",
        )}
      </Remark>
    </Section>
  );
}

function KeptTraces({ report, typology }: Props): VNode | null {
  const options = [...new Set(report.traces.map(({ target }) => target))].map(
    (id): Option => [id, id],
  );
  if (options.length === 0) return null;
  const target = chosen("target", options);
  const system = typology.systems.find((row) => row.system === target);
  return (
    <Section title="Trajectories">
      {options.length > 1 && (
        <Controls>
          <Select label="Target" name="target" options={options} />
        </Controls>
      )}
      {system && (
        <p>
          On <a href={LINKS.system(target)}>{target}</a>: {system.description}.
        </p>
      )}
      <Traces report={report} target={target} />
    </Section>
  );
}
