import { type Grammar, type Outcome, parseLearner, type Theory } from "@ictus/core";
import { LEARNERS, readNumber, suits } from "@ictus/core/internal";
import { trajectories } from "../../figures/trajectories.js";
import { percent, plural } from "../../format.js";
import type { Report } from "../../report.js";
import { type Child, field, grammarText, h, options } from "../dom.js";
import { figureView } from "../parts/figure.js";
import { attempt } from "./attempt.js";
import { replay } from "./replay.js";
import { corpusTask, languageTask, trace } from "./trace.js";

// A run holds the page up until it ends.
const MOST_STEPS = 2_000_000;

/** A learner that runs on the grammar given to `aim`, or on the report's corpus. */
export function learningPanel(
  report: Report,
  own: Theory | undefined,
): { element: HTMLElement; aim(theory: Theory, grammar: Grammar): void } {
  const { design, corpus } = report;
  const learners = h("select");
  const inputs = h("select", {}, options([["grammar", "the system set above"]]));
  if (corpus) inputs.append(...options([["corpus", design.targets[0]]]));
  const cap = h("input", { type: "text", inputmode: "numeric", value: 100_000, size: 8 });
  const seed = h("input", { type: "text", inputmode: "numeric", value: design.seed, size: 5 });
  const problem = h("p", { class: "problem", role: "alert" });
  const status = h("p", { role: "status" });
  const stage = h("div");
  let target: { theory: Theory; grammar: Grammar };

  function run(): void {
    const { theory, grammar } = target;
    const settings = {
      maxSteps: readNumber("The cap", cap.value, { min: 1, max: MOST_STEPS, integer: true }),
      seed: readNumber("The seed", seed.value, { min: 0, integer: true }),
      checkEvery: design.checkEvery,
    };
    const learner = parseLearner(learners.value);
    const onCorpus = corpus && inputs.value === "corpus";
    const task = onCorpus
      ? corpusTask(report, corpus, theory)
      : languageTask(report, theory, grammar);
    const { outcome, points } = trace(learner, task, settings);
    const names = theory.parameters.map(({ name }) => name);
    status.textContent = `${learner.name} is hearing ${task.heard}…`;
    stage.replaceChildren(
      replay(theory, onCorpus ? undefined : grammar, points, () => {
        status.replaceChildren(h("span", {}, verdict(outcome, task.heard, Boolean(onCorpus))));
        const traced = { learner: learner.name, runs: [points] };
        stage.append(figureView(trajectories("playground-run", names, traced, "log")));
      }),
    );
  }

  const form = h(
    "form",
    { class: "controls" },
    field("Learner", learners),
    corpus && field("Hears", inputs),
    field("Cap on data points", cap),
    field("Seed", seed),
    h("button", { type: "submit", class: "primary" }, "Run"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    stage.replaceChildren();
    status.textContent = "Working…";
    // The first run parses every word with every grammar, so the page says so first.
    setTimeout(() => {
      status.textContent = "";
      attempt(problem, run);
    }, 30);
  });

  return {
    element: h("div", {}, form, problem, status, stage),
    aim(theory, grammar): void {
      if (theory !== target?.theory) {
        const names = learnerNames(report, theory, theory === own);
        learners.replaceChildren(...options(names.map((name) => [name, name])));
      }
      target = { theory, grammar };
      // What is on show must be a run on the grammar that is on show.
      stage.replaceChildren();
      status.replaceChildren();
    },
  };
}

// The report's own settings of built-in learners come first.
function learnerNames({ design }: Report, theory: Theory, isOwn: boolean): string[] {
  const usable = LEARNERS.filter((each) => suits(each, "parametric", theory.name));
  const used = (isOwn ? design.learners : []).filter(({ name }) => {
    const [kind] = name.split(":");
    return !Object.hasOwn(design.modules, kind) && usable.some((each) => each.name === kind);
  });
  return [...new Set([...used, ...usable].map(({ name }) => name))];
}

function verdict(outcome: Outcome, heard: string, onCorpus: boolean): Child[] {
  const { converged, steps, grammar, probability, stuck } = outcome;
  const ending = converged ? "Converged" : onCorpus ? "Stopped" : "Did not converge";
  return [
    h("strong", {}, ending),
    ` after ${plural(steps, "data point")} (${heard}). `,
    ...(grammar === null
      ? [stuck ? `Stuck: ${stuck}.` : "Some parameter was never set."]
      : ["Most probable grammar: ", grammarText(grammar), `, at ${percent(probability ?? 0)}.`]),
  ];
}
