import { drawFigure, FIGURE_WIDTH, type Figure, figureSvg } from "../../figures/figure.js";
import { button, h } from "../dom.js";
import { systemLink } from "../routes.js";

// A figure is drawn again for the room that it has, so that its text keeps its size on a phone.
const redraws = new WeakMap<Element, (width: number) => void>();
const rooms = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (contentRect.width > 0)
      requestAnimationFrame(() => redraws.get(target)?.(contentRect.width));
  }
});

/** A figure with its caption, and buttons that save it. */
export function figureView(figure: Figure): HTMLElement {
  const canvas = h("div", { class: "canvas" });
  let drawn = 0;
  const draw = (room: number): void => {
    const width = Math.max(280, Math.min(FIGURE_WIDTH, Math.floor(room)));
    if (width === drawn) return;
    drawn = width;
    const svg = drawFigure(figure, document, width, systemLink);
    // The table of systems is the keyboard's way to them; here they would be a thousand stops.
    for (const link of svg.querySelectorAll("a")) link.setAttribute("tabindex", "-1");
    svg.querySelector("title")?.remove();
    svg.ariaLabel = figure.title;
    canvas.replaceChildren(svg);
  };
  draw(document.querySelector("main")?.clientWidth ?? FIGURE_WIDTH);
  redraws.set(canvas, draw);
  rooms.observe(canvas);

  const saver = (kind: string, type: string, text: () => string): HTMLElement =>
    button(`Save ${kind}`, () => save(`${figure.name}.${kind.toLowerCase()}`, type, text()), {
      "aria-label": `Save ${kind}: ${figure.title}`,
    });
  return h(
    "figure",
    { "data-figure": figure.name },
    canvas,
    h("figcaption", {}, h("strong", {}, `${figure.title}. `), figure.caption),
    h(
      "div",
      { class: "actions" },
      saver("SVG", "image/svg+xml", () => figureSvg(figure, document)),
      saver("CSV", "text/csv", () => figure.csv()),
    ),
  );
}

function save(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
