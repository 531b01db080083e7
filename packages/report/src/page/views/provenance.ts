import { count } from "../../format.js";
import type { Report } from "../../report.js";
import { h } from "../dom.js";

type Fact = readonly [term: string, ...lines: string[]];

/** The settings, seed, version and credits, which stand under every view. */
export function provenance(report: Report): HTMLElement {
  const licences = document.querySelector<HTMLTemplateElement>("#licences")?.content.textContent;
  const { design } = report;
  const learners = design.learners.map(
    ({ name, settings, maxSteps }) =>
      `${name} (${[...pairs(settings), `at most ${count(maxSteps)} data points`].join(", ")})`,
  );
  const list = (facts: readonly Fact[]): HTMLElement =>
    h(
      "dl",
      {},
      facts
        .filter((fact) => fact.length > 1)
        .flatMap(([term, ...lines]) => [h("dt", {}, term), ...lines.map((l) => h("dd", {}, l))]),
    );
  const many = learners.length > 8;
  return h(
    "footer",
    {},
    h("h2", {}, "Settings and credits"),
    list([
      ["Theory", design.theory],
      ...inputFacts(report),
      ["Learners", ...(many ? [`${learners.length} settings, listed below`] : learners)],
      ["Runs", `${count(design.runs)} of each learner on each target`],
      ["Checked", `every ${count(design.checkEvery)} data points`],
      ["Seed", String(design.seed)],
      ["Version", `Ictus ${report.version}`],
      ["Modules", ...Object.entries(design.modules).map(([name, h]) => `${name}, SHA-256 ${h}`)],
      ["Inputs", ...report.inputs.map(({ name, sha256 }) => `${name}, SHA-256 ${sha256}`)],
      ["Data credits", ...report.credits],
    ]),
    many && h("details", {}, h("summary", {}, "Learners"), list([["Learners", ...learners]])),
    h(
      "details",
      { class: "screen" },
      h("summary", {}, "Licences of the software in this page"),
      h("pre", {}, licences ?? ""),
    ),
  );
}

function inputFacts({ design: { input, targets } }: Report): Fact[] {
  if (input.kind === "corpus") {
    return [
      ["Corpus", targets[0]],
      ["Monosyllables", input.monosyllables ? "attended to" : "heard, but cause no update"],
    ];
  }
  const frequencies = (given: Readonly<Record<string, number>> = {}): string[] =>
    [pairs(given).join(", ")].filter(Boolean);
  return [
    ["Word lengths", `${input.lengths?.join(", ") ?? "the listed"} syllables`],
    ["Rime frequencies", ...frequencies(input.rimeFrequencies)],
    ["Length frequencies", ...frequencies(input.lengthFrequencies)],
    ["Noise", String(input.noise ?? 0)],
    ["Threshold", `expected accuracy of ${input.threshold}`],
  ];
}

function pairs(values: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value === "" ? [] : `${name}=${value}`,
  );
}
