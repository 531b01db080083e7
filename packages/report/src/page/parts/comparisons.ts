import type { Comparison, Report } from "../../report.js";
import { type Child, h, remark, section } from "../dom.js";
import { type Column, table } from "./table.js";

const COLUMNS: readonly Column<Comparison>[] = [
  { title: "Figure", cell: (row) => row.figure },
  { title: "Published", numeric: true, cell: (row) => value(row.published) },
  { title: "Measured", numeric: true, cell: (row) => value(row.measured) },
];

// Some figures are phrases, which must wrap.
function value(text: string): Child {
  return h("span", { class: "phrase" }, text || "–");
}

/** A replication's figures beside the paper's; nothing for another experiment. */
export function comparisonsSection({ comparisons, caveats }: Report): Child {
  return (
    caveats.length > 0 &&
    section(
      "Published and measured",
      caveats.map((text) => remark(text)),
      comparisons.length > 0 && table("Published and measured", COLUMNS, comparisons),
    )
  );
}
