import { groupBy, listed } from "@ictus/core/internal";
import type { LearnerDesign } from "@ictus/typology";

/** What tables and figures call an experiment's learners. */
export interface LearnerLabels {
  /** In the design's order. No two are alike. */
  readonly labels: readonly string[];
  of(name: string): string;
  /** The settings that the labels leave out because they do not vary, as a sentence; or empty. */
  readonly shared: string;
}

/** A learner's name without its settings. */
export function kindOf(name: string): string {
  return name.split(":")[0];
}

/**
 * A learner's own name leaves out its defaults, which hides what a sweep varies. So learners of one
 * kind are named by the settings in which they differ, defaults included.
 */
export function learnerLabels(learners: readonly LearnerDesign[]): LearnerLabels {
  const byName = new Map<string, string>();
  const shared: string[] = [];
  for (const [kind, own] of groupBy(learners, ({ name }) => kindOf(name))) {
    const keys = Object.keys(own[0].settings);
    const varied = keys.filter((key) => own.some((l) => l.settings[key] !== own[0].settings[key]));
    for (const { name, settings } of own) {
      const values = varied.map((key) => `${key}=${settings[key] === "" ? "none" : settings[key]}`);
      byName.set(name, varied.length > 0 ? `${kind}:${values.join(",")}` : name);
    }
    const fixed = keys
      .filter((key) => varied.length > 0 && !varied.includes(key))
      .map((key) => `${key}=${own[0].settings[key]}`)
      .filter((setting) => own[0].name.slice(kind.length).includes(setting));
    if (fixed.length > 0) shared.push(`Every ${kind} has ${listed(fixed)}.`);
  }
  const of = (name: string): string => byName.get(name) ?? name;
  return { labels: learners.map(({ name }) => of(name)), of, shared: shared.join(" ") };
}
