import type { Grammar, Theory } from "@ictus/core";
import { h } from "../dom.js";

/** A switch for each parameter. `onChange` is told the grammar now, and after each change. */
export function switches(
  { parameters }: Theory,
  initial: Grammar,
  onChange: (grammar: Grammar) => void,
): HTMLElement {
  const inputs = parameters.map(({ name }) =>
    h("input", { type: "checkbox", checked: initial[name] === true }),
  );
  const update = (): void => {
    // A sub-parameter plays no part while its parent is off.
    parameters.forEach(({ parent }, i) => {
      const above = inputs[parameters.findIndex(({ name }) => name === parent)];
      inputs[i].disabled = above !== undefined && (!above.checked || above.disabled);
    });
    onChange(Object.fromEntries(parameters.map(({ name }, i) => [name, inputs[i].checked])));
  };
  const labels = parameters.map(({ name, values: given }, i) => {
    const values = given && "on" in given ? given : undefined;
    return h(
      "label",
      {},
      inputs[i],
      h("span", {}, values?.on ?? name, values && h("small", {}, ` else ${values.off}`)),
    );
  });
  const group = h("div", { class: "switches", role: "group", "aria-label": "Parameters" }, labels);
  group.addEventListener("change", update);
  update();
  return group;
}
