import { InputError } from "@ictus/core";
import type { Design, Results } from "@ictus/typology";
import type { Report } from "../report.js";
import { prepareCorpus } from "./corpus.js";
import type { ReportOptions } from "./options.js";
import { judgeComparisons } from "./published.js";
import { findResultsTheory } from "./theory.js";
import { prepareTypology } from "./typology.js";

/** Works out all that the page and the figures show of a whole experiment. */
export async function prepareReport(
  results: Results,
  options: ReportOptions = {},
): Promise<Report> {
  const { shard, study, version, inputs, credits } = results.manifest;
  if (shard.count > 1) {
    throw new InputError(
      `These results are shard ${shard.index}/${shard.count} alone, and a report of them would ` +
        'mislead. Put the shards together with "ictus merge", which writes the report.',
    );
  }
  const design = withSortedKeys(results.manifest.design);
  const { dataset } = results;
  if (!dataset && options.target !== undefined) {
    throw new InputError("A target is for results on a corpus. In a typology each system is one.");
  }
  const theory = await findResultsTheory(design, options.theory);
  const notes: string[] = [];
  if (!theory) {
    const missing = dataset
      ? "The ranking of grammars is"
      : "Example words, lists of grammars and explanations of failures are";
    notes.push(
      `${missing} left out, because the theory ${design.theory} is not built in. ` +
        '"ictus report FOLDER --theory PATH" adds what is missing, given its module.',
    );
  }
  const part = dataset
    ? { corpus: prepareCorpus(results, dataset, theory, options.target) }
    : { typology: await prepareTypology(results, theory, options, notes) };
  const title = dataset
    ? `Learning stress from ${dataset.name}`
    : `Learning the stress systems of ${design.theory}`;
  return {
    title: study ? `${title}: a replication of ${citation(study)}` : title,
    design,
    version,
    inputs: inputs.map(({ name, sha256 }) => ({ name, sha256 })),
    credits,
    lacksTheory: !theory,
    notes,
    ...judgeComparisons(design, options.comparisons ?? []),
    ...part,
  };
}

// jarosz-nazarov-2019 is Jarosz & Nazarov (2019).
function citation(study: string): string {
  const [, names, year] = /^([a-z-]+)-(\d{4})$/.exec(study) ?? [];
  if (!year) return study;
  return `${names.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()).replaceAll("-", " & ")} (${year})`;
}

// A design read from disk lists its keys in another order than a new one, and the page must not.
function withSortedKeys(design: Design): Design {
  return JSON.parse(JSON.stringify(design), (_, value) =>
    value === null || typeof value !== "object" || Array.isArray(value)
      ? value
      : Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))),
  );
}
