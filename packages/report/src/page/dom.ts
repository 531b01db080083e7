// The page is built from nodes and never from markup, so that users' names stay text.

/** What an element may hold. False and undefined stand for nothing. */
export type Child = Node | string | false | undefined;

type Attributes = Readonly<Record<string, string | number | boolean>>;

/** Makes an element. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: readonly (Child | readonly Child[])[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/** A button that does something. */
export function button(
  label: string,
  action: () => void,
  attributes: Attributes = {},
): HTMLElement {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** A control with its label above it. */
export function field(label: string, control: HTMLElement): HTMLElement {
  control.setAttribute("aria-label", label);
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** A list to choose from, as pairs of a value and its label. */
export function options(choices: readonly (readonly [string, string])[]): HTMLOptionElement[] {
  return choices.map(([value, label]) => h("option", { value }, label));
}

/** A grammar, which may break after each comma. */
export function grammarText(grammar: string): HTMLElement {
  const parts = grammar.split(/(?<=,)/).flatMap((part) => [h("span", {}, part), h("wbr")]);
  return h("code", { class: "grammar" }, parts);
}

/** A titled part of a view. */
export function section(
  title: string,
  ...children: readonly (Child | readonly Child[])[]
): HTMLElement {
  return h("section", {}, h("h3", {}, title), ...children);
}

/** A remark in small print. */
export function remark(...children: readonly Child[]): HTMLElement {
  return h("p", { class: "remark" }, ...children);
}
