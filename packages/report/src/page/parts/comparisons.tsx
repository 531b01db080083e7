import type { VNode } from "preact";
import type { Comparison, Contents } from "../../model/report.js";
import { type Column, Table } from "./table.js";
import { Remark, Section } from "./text.js";

// Some figures are phrases, which must wrap.
const COLUMNS: readonly Column<Comparison>[] = [
  { title: "Figure", kind: "prose", cell: (row) => row.figure },
  { title: "Published", cell: (row) => <span class="phrase">{row.published || "–"}</span> },
  { title: "Measured", cell: (row) => <span class="phrase">{row.measured || "–"}</span> },
];

/** A replication's figures beside the paper's; nothing for another experiment. */
export function Comparisons({
  report: { comparisons, caveats },
}: {
  readonly report: Contents;
}): VNode | null {
  if (caveats.length === 0) return null;
  return (
    <Section title="Published and measured">
      <Remark>{caveats.join(" ")}</Remark>
      {comparisons.length > 0 && (
        <Table label="Published and measured" columns={COLUMNS} rows={comparisons} />
      )}
    </Section>
  );
}
