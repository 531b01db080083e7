import { parseGrammar, type Speech } from "@ictus/core";
import { findRivals, type RunRecord, type System, type Typology } from "@ictus/typology";
import { groupBy } from "../group.js";
import type { RivalReport } from "../report.js";

const RIVALS_SHOWN = 3;
const WORDS_SHOWN = 3;

/** A function from one learner's runs on a target to the rivals that trapped most of them. */
export function rivalFinder(
  typology: Typology,
  speech: Speech,
): (target: System, runs: readonly RunRecord[]) => RivalReport[] {
  const { theory, predictions, systems } = typology;
  const { space, table } = predictions;
  const byRow = new Map(systems.map((system) => [table.rowOf[system.codes[0]], system]));
  const known = new Map<string, System>();
  const systemOf = (grammar: string): System => {
    if (!known.has(grammar)) {
      const row = table.rowOf[space.encode(parseGrammar(theory, grammar))];
      known.set(grammar, byRow.get(row) as System);
    }
    return known.get(grammar) as System;
  };

  return (target, runs) => {
    const failed = runs.filter(({ converged, grammar }) => !converged && grammar !== null);
    if (failed.length === 0) return [];
    // Comparing two systems word by word is the slow part, so only those to be shown are compared.
    const commonest = [...groupBy(failed, ({ grammar }) => systemOf(grammar as string))]
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, RIVALS_SHOWN);
    const among = { ...typology, systems: commonest.map(([system]) => system) };
    const trapped = commonest.flatMap(([, group]) => group);
    return findRivals(among, target, trapped, speech).map((rival) => ({
      system: rival.system.id,
      runs: rival.runs,
      confidence: Number(rival.confidence.toFixed(6)),
      words: rival.words.length,
      share: Number(rival.share.toFixed(6)),
      examples: rival.words.slice(0, WORDS_SHOWN),
    }));
  };
}
