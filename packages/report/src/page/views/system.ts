import { sumOf } from "@ictus/core/internal";
import { count, percent, plural } from "../../format.js";
import type { Report, RivalReport, SystemReport, TypologyReport } from "../../report.js";
import { type Child, grammarText, h, remark, section } from "../dom.js";
import { feetText, NOTATION } from "../parts/feet.js";
import { table } from "../parts/table.js";
import { playgroundLink, systemLink } from "../routes.js";
import { splitDescription } from "./systems.js";

const GRAMMARS_SHOWN = 6;

/** One system: its words, grammars, languages and results, and why learners fail on it. */
export function systemView(
  report: Report,
  typology: TypologyReport,
  system: SystemReport,
): HTMLElement {
  const { design } = report;
  const [pattern, analysis] = splitDescription(system.description);
  const rows = system.outcomes.map((outcome, i) => ({ ...outcome, ...design.learners[i] }));
  const failures = rows.filter(({ converged }) => converged < design.runs);
  return h(
    "article",
    {},
    h("p", { class: "actions" }, h("a", { href: "#systems" }, "← All systems")),
    h("h2", { class: "sentence" }, pattern),
    remark(`System ${system.system}`, analysis && `. Simplest analysis: ${analysis}.`),
    system.examples.length > 0 &&
      section(
        "Example words",
        table(
          "Example words",
          [
            { title: "Word", cell: ({ word }) => word },
            { title: "Feet", cell: ({ structure }) => feetText(structure) },
            { title: "Stress", cell: ({ stress }) => stress ?? "no parse" },
          ],
          system.examples,
        ),
        remark(NOTATION),
      ),
    grammars(report, system),
    languages(system),
    section(
      "Results",
      table(
        "Results",
        [
          { title: "Learner", cell: ({ name }) => name },
          {
            title: "Runs converged",
            numeric: true,
            cell: ({ converged }) => `${count(converged)} of ${count(design.runs)}`,
          },
          { title: "Median data points", numeric: true, cell: (row) => count(row.medianSteps) },
        ],
        rows,
      ),
    ),
    failures.length > 0 &&
      !report.lacksTheory &&
      section(
        "Why learners fail",
        remark(
          "A failed run ends favouring some grammar, with the probability shown. If that is high, ",
          "a rival system has trapped the learner. If it is low, either the learner has settled on ",
          "nothing, or many grammars give the rival and share its probability.",
        ),
        failures.flatMap(({ name, converged, undecided, rivals }) => {
          const failed = design.runs - converged;
          const rest = failed - undecided - sumOf(rivals, ({ runs }) => runs);
          return [
            h("h4", {}, `${name}: ${plural(failed, "failed run")}`),
            h(
              "ul",
              {},
              rivals.map((rival) => h("li", {}, explain(rival, system, typology))),
              rest > 0 && h("li", {}, `${plural(rest, "run")} favoured other systems.`),
              undecided > 0 && h("li", {}, `${plural(undecided, "run")} left a parameter unset.`),
            ),
          ];
        }),
      ),
  );
}

function grammars({ design }: Report, system: SystemReport): HTMLElement {
  const list = (members: readonly string[]): HTMLElement =>
    h(
      "ul",
      {},
      members.map((grammar) => h("li", {}, grammarText(grammar))),
    );
  const rest = system.members.slice(GRAMMARS_SHOWN);
  const link = h("a", { href: playgroundLink(system.grammar) }, "Try it in the playground");
  return section(
    `Grammars (${count(system.grammars)}), simplest first`,
    list(system.members.slice(0, GRAMMARS_SHOWN)),
    rest.length > 0 && h("details", {}, h("summary", {}, `${count(rest.length)} more`), list(rest)),
    !Object.hasOwn(design.modules, design.theory) && h("p", { class: "actions" }, link),
  );
}

function languages({ languages, looseMatches }: SystemReport): HTMLElement {
  return section(
    "Languages",
    h("p", {}, languages ? languages.join("; ") || "None matches strictly." : "Not checked."),
    looseMatches.map(({ sense, languages }) =>
      h("p", {}, `≈ ${languages.join("; ")}`, h("span", { class: "under" }, ` Here ${sense}.`)),
    ),
  );
}

function explain(rival: RivalReport, target: SystemReport, typology: TypologyReport): Child[] {
  const runs = plural(rival.runs, "run");
  const chance = `mean probability ${percent(rival.confidence)}`;
  if (rival.system === target.system) {
    return [`${runs} favoured the target itself (${chance}), but not surely enough to converge.`];
  }
  const [pattern] = splitDescription(typology.rivals[rival.system]);
  const hasView = typology.systems.some(({ system }) => system === rival.system);
  const words = rival.examples.map(
    ({ word, target, rival }) => `${word} is ${target}, not ${rival ?? "unparsed"}`,
  );
  return [
    `${runs} favoured `,
    hasView ? h("a", { href: systemLink(rival.system) }, pattern) : h("em", {}, pattern),
    ` (${chance}). It gets ${plural(rival.words, "word")} wrong, ${percent(rival.share)} of the data.`,
    words.length > 0 && h("span", { class: "under" }, ` ${words.join("; ")}.`),
  ];
}
