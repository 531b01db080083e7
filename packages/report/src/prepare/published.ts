import { count, counted } from "@ictus/core/internal";
import { pearlOptions, type Results } from "@ictus/typology";
import { JAROSZ_NAZAROV_RESULTS, PEARL_WORDS } from "@ictus/typology/internal";
import { kindOf } from "../model/learners.js";
import type { Comparison, Contents } from "../model/report.js";
import { isBuiltIn, type PublishedRow } from "../model/typology.js";

/**
 * The rows of Jarosz & Nazarov (2019) that can stand beside a design's: the same theory, words,
 * systems, runs and test of convergence. Only the caps may differ, and the page says where that matters.
 */
export function publishedRows({ manifest: { design }, runs: records }: Results): PublishedRow[] {
  const { theory, input, targets, runs, checkEvery, learners } = design;
  const applies =
    theory === "dresher-kaye" &&
    isBuiltIn(design, theory) &&
    input.kind === "typology" &&
    !input.source &&
    !input.hold &&
    input.lengths?.join() === "3,4,5,6" &&
    input.threshold === 0.99 &&
    !(input.noise || input.rimeFrequencies || input.lengthFrequencies) &&
    targets.length === 280 &&
    runs === 10 &&
    checkEvery === 100;
  if (!applies) return [];
  return JAROSZ_NAZAROV_RESULTS.flatMap((row) => {
    const ours = learners.find(
      ({ name }) => name === row.learner && isBuiltIn(design, kindOf(name)),
    );
    if (!ours) return [];
    const maxSteps = row.learner === "random" ? null : row.maxSteps;
    const theirs = maxSteps ?? Number.POSITIVE_INFINITY;
    const capMatters = records.some(
      ({ learner, converged, steps }) =>
        learner === row.learner && (steps > theirs || (!converged && ours.maxSteps < theirs)),
    );
    return { ...row, maxSteps, capMatters };
  });
}

/** A replication's figures if they can be compared at all, and what to bear in mind. */
export function judgeComparisons(
  results: Results,
  comparisons: readonly Comparison[],
): Pick<Contents, "comparisons" | "caveats"> {
  const { design } = results.manifest;
  if (comparisons.length === 0) return { comparisons, caveats: [] };
  const caps = (published: (learner: string) => number | null | undefined): string[] => {
    const other = design.learners.filter(({ name, maxSteps }) => {
      return maxSteps !== (published(name) ?? maxSteps);
    });
    const ours = [...new Set(other.map(({ maxSteps }) => count(maxSteps)))].join(" and ");
    const theirs = [...new Set(other.map(({ name }) => count(published(name))))].join(" and ");
    return other.length > 0
      ? [`Runs were capped at ${ours} data points here, and ${theirs} there.`]
      : [];
  };
  if (design.input.kind === "corpus") {
    const { runs } = pearlOptions().main;
    const size = `Each learner made ${counted(design.runs, "run")} here, and ${count(runs)} there.`;
    const caveats = [
      "The paper's corpora and dictionaries are not these, so its figures cannot recur exactly.",
      ...(design.runs === runs ? [] : [size]),
      ...caps(() => PEARL_WORDS),
    ];
    return { comparisons, caveats };
  }
  const rows = publishedRows(results);
  if (rows.length === 0) {
    const reason = "they are counts for 10 runs on each system, checked every 100 data points.";
    return { comparisons: [], caveats: [`The published figures are left out: ${reason}`] };
  }
  const caveats = [
    "The slides' attested systems come from StressTyp2, and these from other data.",
    ...caps((name) => rows.find(({ learner }) => learner === name)?.maxSteps),
  ];
  return { comparisons, caveats };
}
