import type { Report } from "../report.js";
import { contoursByLength } from "./contours.js";
import { learnerEndings } from "./endings.js";
import type { Figure } from "./figure.js";
import { learningCurves } from "./learning-curves.js";
import { grammarRanking } from "./ranking.js";
import { successByGrammars } from "./success-by-grammars.js";
import { systemMap } from "./system-map.js";
import { trajectories } from "./trajectories.js";

/** Every figure of a report, in the page's order. */
export function figuresOf(report: Report): Figure[] {
  return [...mainFigures(report), ...trajectoryFigures(report)];
}

/** The figures that a report has one of. */
export function mainFigures({ design, typology, corpus }: Report): Figure[] {
  if (typology) {
    return [learningCurves, systemMap, successByGrammars].map((make) => make(typology, design));
  }
  if (!corpus) return [];
  const ranking = corpus.ranking ? [grammarRanking(corpus.ranking)] : [];
  return [contoursByLength(corpus), ...ranking, learnerEndings(corpus, design)];
}

/** A figure for each learner whose trajectories were kept. */
export function trajectoryFigures({ design, corpus }: Report): Figure[] {
  const names = new Set<string>();
  return (corpus?.trajectories ?? []).map((traced) => {
    // A learner's name is the user's text, and must not choose where a file goes.
    const words = traced.learner.toLowerCase().match(/[a-z0-9]+(\.\d+)?/g) ?? [];
    const stem = ["trajectories", ...words].join("-").slice(0, 100);
    let name = stem;
    for (let n = 2; names.has(name); n++) name = `${stem}-${n}`;
    names.add(name);
    return trajectories(name, design.parameters, traced);
  });
}
