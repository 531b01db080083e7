import { h } from "../dom.js";

/** How to read a footed word. */
export const NOTATION: string =
  "Brackets: (foot), ⟨extrametrical⟩. Stress: ˈmain, ˌsecondary. H is heavy and L light.";

/** A footed word, with its stressed syllables in bold: the marks alone are easy to miss. */
export function feetText(structure: string): HTMLElement {
  const parts = structure.split(/([ˈˌ][A-Zσ]+)/u).map((part, i) => {
    return i % 2 === 0 ? part : h("b", { class: part.startsWith("ˈ") ? "main" : false }, part);
  });
  return h("span", { class: "feet" }, parts);
}
