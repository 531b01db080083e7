import { sumOf } from "@ictus/core/internal";
import { mainFigures, trajectoryFigures } from "../../figures/index.js";
import { count, percent, plural } from "../../format.js";
import type { CorpusReport, Report } from "../../report.js";
import { field, h, options, remark } from "../dom.js";
import { comparisonsSection } from "../parts/comparisons.js";
import { figureView } from "../parts/figure.js";

/** The figures of an experiment on a corpus. */
export function corpusView(report: Report, corpus: CorpusReport): HTMLElement {
  const { design } = report;
  const { shapes, ranking } = corpus;
  const [tokens, types] = [sumOf(shapes, (s) => s.tokens), sumOf(shapes, (s) => s.types)];
  const target = ranking?.target;
  const score = ranking?.grammars.find(({ grammar }) => grammar === target?.grammar);
  const reached = sumOf(corpus.endings, (e) => (e.grammar === target?.grammar ? e.runs : 0));
  return h(
    "div",
    {},
    h("h2", {}, "Results"),
    h(
      "p",
      {},
      `${plural(design.learners.length, "learner")}, ${plural(design.runs, "run")} each, on `,
      `${plural(tokens, "token")} of ${plural(types, "word type")}, in the theory ${design.theory}. `,
      score &&
        `The marked grammar, ${target?.name}, fits ${percent(score.tokens)} of the tokens of two ` +
          `or more syllables, and ${count(reached)} of ` +
          `${plural(design.runs * design.learners.length, "run")} ended on it.`,
    ),
    mainFigures(report).map(figureView),
    trajectories(report, corpus),
    comparisonsSection(report),
  );
}

function trajectories(report: Report, corpus: CorpusReport): HTMLElement {
  const figures = trajectoryFigures(report);
  if (figures.length === 0) {
    return remark(
      'These results have no parameter trajectories. "ictus learn --trajectories 5" keeps some.',
    );
  }
  const learners = corpus.trajectories.map(({ learner }, i) => [String(i), learner] as const);
  const select = h("select", {}, options(learners));
  const slot = h("div", {}, figureView(figures[0]));
  select.addEventListener("change", () => {
    slot.replaceChildren(figureView(figures[select.selectedIndex]));
  });
  return h(
    "div",
    {},
    figures.length > 1 && h("div", { class: "controls" }, field("Trajectories of", select)),
    slot,
  );
}
