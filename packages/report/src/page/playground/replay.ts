import type { Grammar, Theory, TrajectoryPoint } from "@ictus/core";
import { plural } from "../../format.js";
import { field, h, remark } from "../dom.js";

const MILLISECONDS = 3000;

/** Plays a run back as moving bars, then calls `onEnd`. A slider goes to any moment of it. */
export function replay(
  { parameters }: Theory,
  target: Grammar | undefined,
  points: readonly TrajectoryPoint[],
  onEnd: () => void,
): HTMLElement {
  const last = points.length - 1;
  const slider = h("input", { type: "range", min: 0, max: last });
  const moment = h("span", { class: "moment" });
  const rows = parameters.map(({ name }) => {
    const [bar, value] = [h("span", { class: "level" }), h("span", { class: "number" })];
    const meter = h("span", { class: "meter", role: "meter", "aria-label": name }, bar);
    meter.ariaValueMax = "1";
    const wanted = h("span", { class: "remark" }, target && (target[name] ? "on" : "off"));
    return { bar, value, meter, cells: [h("span", {}, name), meter, value, wanted] };
  });
  const show = (at: number): void => {
    const { step, probabilities = [] } = points[at];
    slider.valueAsNumber = at;
    moment.textContent = `after ${plural(step, "data point")}`;
    slider.ariaValueText = moment.textContent;
    rows.forEach(({ bar, value, meter }, i) => {
      bar.style.width = `${100 * probabilities[i]}%`;
      value.textContent = probabilities[i].toFixed(2);
      meter.ariaValueNow = value.textContent;
    });
  };

  const element = h(
    "div",
    {},
    h(
      "div",
      { class: "bars" },
      rows.flatMap(({ cells }) => cells),
    ),
    h("div", { class: "controls" }, field("Moment of the run", slider), moment),
    remark(
      "Bars give the probability that each parameter is on. ",
      target && "Beside them is the grammar that speaks; other grammars may give the same system.",
    ),
  );

  let playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let isTaken = false;
  slider.addEventListener("input", () => {
    [playing, isTaken] = [false, true];
    show(slider.valueAsNumber);
  });
  const start = performance.now();
  const frame = (): void => {
    // Another run has taken this one's place.
    if (!element.parentNode) return;
    const done = playing ? Math.min(1, (performance.now() - start) / MILLISECONDS) : 1;
    if (!isTaken) show(Math.round(done * last));
    if (done < 1) requestAnimationFrame(frame);
    else onEnd();
  };
  show(0);
  requestAnimationFrame(frame);
  return element;
}
