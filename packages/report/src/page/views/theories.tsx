import { COMPARED, count, counted, listed } from "@ictus/core/internal";
import type { TheoryRow } from "@ictus/typology";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { theoriesFigures } from "../../figures/index.js";
import { sentences } from "../../format.js";
import {
  type Contender,
  contenders,
  easierTests,
  fittedTheories,
  sizeText,
} from "../../model/coverage.js";
import { learnerLabels } from "../../model/learners.js";
import type { Contents } from "../../model/report.js";
import type { TheoriesReport } from "../../model/typology.js";
import { Figures } from "../parts/figure.js";
import { type Column, numberColumn, Table } from "../parts/table.js";
import { Remark, Section, Unbroken, Under } from "../parts/text.js";
import { languageLinks } from "./system.js";
import { convergenceOf } from "./typology.js";

type Row = TheoryRow & Pick<Contender, "experiment"> & { readonly learnerLabel: string };

const NAME: Column<Row> = {
  title: "Theory and learner",
  cell: ({ theory, learnerLabel }) => [
    theory,
    <Under key="learner">
      <Unbroken text={learnerLabel} />
    </Under>,
  ],
};
const SIZE: Column<Row> = {
  title: "Size",
  kind: "number",
  width: 90,
  cell: ({ experiment }) => [
    sizeText(experiment),
    experiment.size && <Under key="words">on {counted(experiment.size.words, "word")}</Under>,
  ],
};

/** Theories side by side on the same languages. */
export function TheoriesView({
  report,
  theories,
}: {
  readonly report: Contents;
  readonly theories: TheoriesReport;
}): VNode {
  const { experiments, alone } = theories;
  const figures = useMemo(() => theoriesFigures(report, theories), [theories]);
  const rows = contenders(experiments).map(({ experiment, learner }, i): Row => {
    return {
      ...theories.rows[i],
      experiment,
      learnerLabel: learnerLabels(experiment.design.learners).labels[learner],
    };
  });
  const [{ languages, patterns, other_languages }] = rows;
  const wordless = report.atlas.languages
    .filter((language) => language.wordless)
    .map(({ name }) => name);
  const number = (title: string, key: keyof TheoryRow): Column<Row> =>
    numberColumn(title, (row) => row[key] as number | null, count);
  return (
    <>
      <h2>Results</h2>
      {languages > 0 && (
        <>
          <p class="finding">
            {sentences(leaders(rows), easierTests(experiments), fittedTheories(experiments))}
          </p>
          <Section
            title={`${counted(languages, "fully described language")}, with ${counted(patterns, "pattern")}`}
          >
            <Table
              label="Theories"
              rows={rows}
              columns={[
                NAME,
                SIZE,
                number("Languages expressed", "expressed"),
                number("Languages learned", "learned"),
                number("Patterns expressed", "patterns_expressed"),
                number("Patterns learned", "patterns_learned"),
                number("Median data points", "median_steps"),
                {
                  title: "Tested on",
                  cell: ({ detail }) => <span class="languages">{COMPARED[detail]}</span>,
                },
              ]}
            />
            <Remark>
              {sentences(
                "These languages have one contour a word, secondary stress described, and at most two weights. A theory",
                "expresses one if some grammar gives every word its stress, and only then are learners run. It is learned if",
                `every one of ${counted(experiments[0].design.runs, "run")} converged. A larger theory covers more for nothing.`,
              )}
            </Remark>
          </Section>
        </>
      )}
      {other_languages > 0 && (
        <Section title={counted(other_languages, "other language")}>
          <Table
            label="Other languages"
            rows={rows}
            columns={[
              NAME,
              SIZE,
              number("Expressed", "other_expressed"),
              number("Learned", "other_learned"),
            ]}
          />
          <Remark>
            These are described in part, or have variation, or three or more weights. Each is tested
            on the words and at the detail that its source gives, and any of a word's contours is
            right.
            {languages === 0 &&
              ` ${sentences(easierTests(experiments), fittedTheories(experiments))}`}
          </Remark>
        </Section>
      )}
      {wordless.length > 0 && (
        <Remark>With no words to test: {languageLinks(report, wordless)}.</Remark>
      )}
      <Remark>
        {[
          ...new Set(
            experiments.map(
              ({ design }) =>
                `${design.family === "parametric" ? "Under parameters" : "Under constraints"}: ${convergenceOf(design)}`,
            ),
          ),
        ].join(" ")}
      </Remark>
      <Figures figures={figures} />
      {experiments.length > 1 && (
        <Section title="Expressed by one theory alone">
          {alone.every(({ length }) => length === 0) && <p>No language is.</p>}
          {alone.map(
            (names, t) =>
              names.length > 0 && (
                <p key={experiments[t].design.theory}>
                  <b>{experiments[t].design.theory}</b> ({count(names.length)}):{" "}
                  {languageLinks(report, names)}
                </p>
              ),
          )}
        </Section>
      )}
    </>
  );
}

function leaders(rows: readonly Row[]): string {
  const once = rows
    .filter((row, i) => row.theory !== rows[i - 1]?.theory)
    .sort((a, b) => b.expressed - a.expressed);
  const parts = once.map(
    ({ theory, expressed, experiment }, i) =>
      `${theory} (${sizeText(experiment)}) ${i === 0 ? "expresses " : ""}${count(expressed)}`,
  );
  return `Of ${counted(rows[0].languages, "language")}, ${listed(parts)}.`;
}
