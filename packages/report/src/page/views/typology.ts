import { mainFigures } from "../../figures/index.js";
import { count, percent, plural } from "../../format.js";
import type { LearnerResult, PublishedRow, Report, TypologyReport } from "../../report.js";
import { type Child, h, remark, section } from "../dom.js";
import { comparisonsSection } from "../parts/comparisons.js";
import { figureView } from "../parts/figure.js";
import { type Column, table } from "../parts/table.js";

/** The results tables and figures of a typology experiment. */
export function typologyView(report: Report, typology: TypologyReport): HTMLElement {
  const { results, attested, published, systems } = typology;
  const { design } = report;
  const caps = new Map(design.learners.map(({ name, maxSteps }) => [name, maxSteps]));
  const differing = published.filter((row) => row.maxSteps !== caps.get(row.learner));
  return h(
    "div",
    {},
    h("h2", {}, "Results"),
    h(
      "p",
      {},
      `${plural(design.learners.length, "learner")} on ${plural(systems.length, "stress system")}, `,
      `${plural(design.runs, "run")} each. A run converges when the learner's most probable `,
      "grammar stresses every word correctly and its expected accuracy reaches the threshold.",
    ),
    section(
      "All systems",
      table("All systems", columns(caps, published, differing), results),
      remark(
        "Medians are over converged runs. Somers' D relates a run's success to its system's ",
        "number of grammars. ",
        published.length > 0 && "In brackets: the figures of Jarosz & Nazarov (2019).",
      ),
      differing.length > 0 &&
        remark(
          "† The published runs had another cap on data points, so the two rows do not measure ",
          "the same thing wherever a run reaches a cap.",
        ),
    ),
    mainFigures(report).map(figureView),
    attested.length > 0 &&
      section(
        `Attested systems (${count(attested[0].systems)})`,
        table("Attested systems", columns(caps, [], []), attested),
      ),
    comparisonsSection(report),
  );
}

function columns(
  caps: ReadonlyMap<string, number>,
  published: readonly PublishedRow[],
  differing: readonly PublishedRow[],
): Column<LearnerResult>[] {
  const theirs = ({ learner }: LearnerResult): PublishedRow | undefined =>
    published.find((row) => row.learner === learner);
  const beside = (text: string | undefined): Child =>
    text !== undefined && h("span", { class: "published" }, ` [${text}]`);
  const measure = (
    title: string,
    key: Exclude<keyof LearnerResult, "learner">,
    write: (value: number) => string = count,
  ): Column<LearnerResult> => ({
    title,
    numeric: true,
    cell(row): Child[] {
      const [ours, other] = [row[key], theirs(row)?.[key]];
      return [
        ours === null ? "–" : write(ours),
        beside(typeof other === "number" ? write(other) : undefined),
      ];
    },
  });
  return [
    {
      title: "Learner",
      cell: ({ learner }) =>
        learner + (differing.some((row) => row.learner === learner) ? "\u00a0†" : ""),
    },
    {
      title: "Cap on data points",
      numeric: true,
      cell(row): Child[] {
        const other = theirs(row);
        return [
          count(caps.get(row.learner)),
          beside(other && (other.maxSteps ? count(other.maxSteps) : "none")),
        ];
      },
    },
    measure("Runs", "runs"),
    measure("Runs converged", "converged"),
    {
      title: "Share (95% interval)",
      numeric: true,
      cell: ({ rate, rate_low, rate_high }) => [
        percent(rate ?? 0),
        h("span", { class: "under" }, ` (${percent(rate_low ?? 0)}–${percent(rate_high ?? 1)})`),
      ],
    },
    measure("Systems learned at least once", "systems_any"),
    measure("Systems always learned", "systems_all"),
    measure("Median data points", "median_steps"),
    measure("Somers'\u00a0D", "somers_d", (d) => d.toFixed(3).replace("-", "−")),
  ];
}
