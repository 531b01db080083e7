import { dresherKaye, grammarSpace, halleVergnaud, parseGrammar, type Theory } from "@ictus/core";
import { analystOf } from "@ictus/core/internal";
import type { Report } from "../../report.js";
import { field, h, options, remark, section } from "../dom.js";
import { attempt } from "./attempt.js";
import { learningPanel } from "./learning.js";
import { switches } from "./switches.js";
import { wordsPanel } from "./words.js";

const THEORIES: readonly Theory[] = [dresherKaye, halleVergnaud];

/** The playground, as a function that sets it to a grammar of the report's theory and gives it. */
export function playground(report: Report): (grammar: string) => HTMLElement {
  const { design, typology, corpus } = report;
  const own = Object.hasOwn(design.modules, design.theory)
    ? undefined
    : THEORIES.find(({ name }) => name === design.theory);
  const theories = h("select", {}, options(THEORIES.map(({ name }) => [name, name])));
  const systems = h("select");
  const slot = h("div");
  const words = wordsPanel();
  const learning = learningPanel(report, own);

  function open(name: string, text?: string): void {
    const theory = THEORIES.find((each) => each.name === name) ?? THEORIES[0];
    const listed = theory === own ? (typology?.systems ?? []) : [];
    const presets = [
      ...Object.keys(theory.named ?? {}).map((each) => [each, each] as const),
      ...listed.map(({ grammar, description, languages }) => {
        return [grammar, `${languages?.length ? `${languages[0]}: ` : ""}${description}`] as const;
      }),
    ];
    theories.value = name;
    systems.replaceChildren(...options([["", "as the switches are set"], ...presets]));
    const start = text ?? presets.find(([grammar]) => grammar === "english")?.[0];
    const first = parseGrammar(theory, start ?? "Bounded,Trochee,QS,HeavyVC,XMetrical");
    slot.replaceChildren(
      switches(theory, first, (chosen) => {
        const space = grammarSpace(theory);
        const grammar = space.decode(space.encode(chosen));
        const written = analystOf(theory).write(grammar);
        const named = Object.entries(theory.named ?? {}).find(([, list]) => list === written)?.[0];
        const system = listed.find(({ members }) => members.includes(written));
        systems.value = system?.grammar ?? named ?? "";
        words.show(theory, grammar);
        learning.aim(theory, grammar);
      }),
    );
  }

  theories.addEventListener("change", () => open(theories.value));
  systems.addEventListener("change", () => systems.value && open(theories.value, systems.value));
  open((own ?? THEORIES[0]).name, corpus && own && corpus.ranking?.target?.grammar);

  const problem = h("p", { class: "problem", role: "alert" });
  const view = h(
    "div",
    {},
    h("h2", {}, "Playground"),
    remark(
      "This runs the same theories and learners as the command, here in the page.",
      !own && ` It has the built-in theories only, and not ${design.theory}.`,
    ),
    section(
      "Set the parameters",
      h("div", { class: "controls" }, field("Theory", theories), field("System", systems)),
      problem,
      slot,
      words.element,
    ),
    section("Watch a learner", learning.element),
  );
  return (grammar) => {
    attempt(problem, () => grammar && own && open(own.name, grammar));
    return view;
  };
}
