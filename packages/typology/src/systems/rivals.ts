import { type Contour, type Speech, wordFrequencies } from "@ictus/core";
import type { RunRecord } from "../experiment/design.js";
import type { System, Typology } from "./enumerate.js";
import { systemLookup } from "./find.js";

/** A word on which a rival system differs from the target. */
export interface TellingWord {
  readonly word: string;
  readonly target: Contour;
  /** Null where the rival has no parse. */
  readonly rival: Contour | null;
}

/** A system that a learner's failed runs ended on. */
export interface Rival {
  readonly learner: string;
  /** The target itself, if runs favoured it but never grew sure enough. */
  readonly system: System;
  readonly runs: number;
  /** The mean probability that those runs gave their favourite grammar. */
  readonly confidence: number;
  /** The words that tell the rival from the target, shortest first. */
  readonly words: readonly TellingWord[];
  /** Their share of the data. */
  readonly share: number;
}

/** Where each learner's failed runs on a target ended, commonest first. */
export function findRivals(
  typology: Typology,
  target: System,
  runs: readonly RunRecord[],
  speech: Speech = {},
): Rival[] {
  const systemOf = systemLookup(typology);
  const traps = new Map<string, { learner: string; system: System; chances: number[] }>();
  for (const { target: id, learner, converged, grammar, probability } of runs) {
    if (id !== target.id || converged || grammar === null) continue;
    const system = systemOf(grammar);
    const trap = traps.get(`${learner} ${system.id}`) ?? { learner, system, chances: [] };
    trap.chances.push(probability ?? 1);
    traps.set(`${learner} ${system.id}`, trap);
  }
  const learners = [...new Set(runs.map(({ learner }) => learner))];
  const frequencies = wordFrequencies(typology.predictions.table.words, speech);
  return [...traps.values()]
    .map(({ learner, system, chances }) => ({
      learner,
      system,
      runs: chances.length,
      confidence: chances.reduce((sum, chance) => sum + chance) / chances.length,
      ...tellApart(typology, target, system, frequencies),
    }))
    .sort((a, b) => learners.indexOf(a.learner) - learners.indexOf(b.learner) || b.runs - a.runs);
}

function tellApart(
  { predictions, shapes }: Typology,
  target: System,
  rival: System,
  frequencies: readonly number[],
): Pick<Rival, "words" | "share"> {
  const words: TellingWord[] = [];
  let [all, telling] = [0, 0];
  predictions.table.words.forEach((word, w) => {
    const right = predictions.contour(target.codes[0], w);
    if (right === null || word.length < 2 || frequencies[w] === 0) return;
    all += frequencies[w];
    const other = predictions.contour(rival.codes[0], w);
    if (other === right) return;
    telling += frequencies[w];
    words.push({ word: shapes[w], target: right, rival: other });
  });
  return { words, share: telling / all };
}
