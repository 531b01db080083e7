import {
  formatGrammar,
  formatStructure,
  formatWord,
  type Grammar,
  parseWord,
  type Theory,
} from "@ictus/core";
import { formatRime, weightLetters } from "@ictus/core/internal";
import { field, grammarText, h, remark } from "../dom.js";
import { feetText, NOTATION } from "../parts/feet.js";
import { table } from "../parts/table.js";
import { attempt, checkLegal } from "./attempt.js";

/** Typed word shapes, footed and stressed by the grammar that `show` is given. */
export function wordsPanel(): {
  element: HTMLElement;
  show(theory: Theory, grammar: Grammar): void;
} {
  const value = "V.V.V V.VC.V V.V.V.V V.V.VV.V V.V.V.V.V";
  const input = h("input", { type: "text", value, spellcheck: "false", autocapitalize: "off" });
  const output = h("div", { "aria-live": "polite" });
  const problem = h("p", { class: "problem", role: "alert" });
  let update = (): void => {};
  input.addEventListener("input", () => update());
  return {
    element: h(
      "div",
      {},
      h("div", { class: "controls" }, field("Word shapes", input)),
      problem,
      output,
      remark("Write syllables as V, VC, VV or VVC, with dots between them. ", NOTATION),
    ),
    show(theory, grammar): void {
      update = () => {
        output.replaceChildren();
        attempt(problem, () => output.append(...parses(theory, grammar, input.value)));
      };
      update();
    },
  };
}

function parses(theory: Theory, grammar: Grammar, typed: string): HTMLElement[] {
  checkLegal(theory, grammar);
  // A dot at the end is a word that is still being typed.
  const words = (typed.match(/[^\s,;]+/g) ?? []).map((shape) =>
    parseWord(shape.replace(/\.$/, "")),
  );
  const rows = words.map((word) => ({ word, parse: theory.parse(grammar, word) }));
  return [
    table(
      "Feet and stress",
      [
        { title: "Word", cell: ({ word }) => formatWord(word) },
        {
          title: "Feet",
          cell({ word, parse }): HTMLElement {
            const syllables = parse.heavy ? weightLetters(word, parse) : word.map(formatRime);
            return feetText(formatStructure(word, parse, syllables));
          },
        },
        { title: "Stress", cell: ({ parse }) => parse.stress ?? `no parse: ${parse.reason}` },
      ],
      rows,
    ),
    h(
      "p",
      {},
      grammarText(formatGrammar(theory, grammar)),
      theory.describe && h("span", { class: "under sentence" }, `${theory.describe(grammar)}.`),
    ),
  ];
}
