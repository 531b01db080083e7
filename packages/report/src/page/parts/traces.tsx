import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { traceFigures } from "../../figures/index.js";
import { learnerLabels } from "../../model/learners.js";
import type { Contents } from "../../model/report.js";
import { Controls, chosen, type Option, Select } from "./controls.js";
import { FigureView } from "./figure.js";

/** The trajectories that the report has on one target, one learner at a time. */
export function Traces({
  report,
  target,
}: {
  readonly report: Contents;
  readonly target: string;
}): VNode | null {
  const figures = useMemo(() => traceFigures(report), [report]);
  const own = report.traces.flatMap((trace, t) =>
    trace.target === target ? { ...trace, figure: figures[t] } : [],
  );
  if (own.length === 0) return null;
  const names = learnerLabels(report.designs[0].learners);
  const options = own.map(({ learner }): Option => [learner, names.of(learner)]);
  const { figure } =
    own.find(({ learner }) => learner === chosen("trajectories", options)) ?? own[0];
  return (
    <>
      {own.length > 1 && (
        <Controls>
          <Select label="Trajectories of" name="trajectories" options={options} />
        </Controls>
      )}
      <FigureView figure={figure} />
    </>
  );
}
