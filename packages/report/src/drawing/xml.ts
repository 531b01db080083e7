import { escapeMarkup } from "../markup.js";

const GEOMETRY = /^(d|transform|c?[xy][12]?|r|width|height)$/;

/**
 * An SVG element as XML. Browsers and linkedom each write markup their own way, and engines differ
 * in a logarithm's last digits. This gives the same bytes everywhere.
 */
export function toXml(node: Node): string {
  if (node.nodeType !== node.ELEMENT_NODE) return escapeMarkup(node.textContent ?? "");
  const { localName, attributes, childNodes } = node as Element;
  const written = Array.from(attributes, ({ name, value }) => {
    const text = GEOMETRY.test(name) ? value.replace(/-?\d+\.\d+(e-\d+)?/g, round) : value;
    return ` ${name}="${escapeMarkup(text)}"`;
  });
  const open = `<${localName}${written.sort().join("")}`;
  const inner = Array.from(childNodes, toXml).join("");
  if (inner === "") return `${open}/>`;
  return `${open}>${inner}</${localName}>${localName === "g" ? "\n" : ""}`;
}

function round(number: string): string {
  return String(Number(Number(Number(number).toFixed(6)).toFixed(2)));
}
