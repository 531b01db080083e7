import { dkCues } from "../cues/dresher-kaye/learner.js";
import { pearlCues, pearlParsing } from "../cues/unambiguous/learners.js";
import { InputError, unknownName } from "../errors.js";
import type { Evidence } from "../evidence/evidence.js";
import type { Random } from "../random.js";
import { edpl } from "./edpl.js";
import { edplPlus } from "./edpl-plus.js";
import type { Learner, LearnerDefinition, Learning } from "./learner.js";
import { npl } from "./npl.js";
import { pearlBayes, pearlNp } from "./pearl.js";
import { randomBaseline } from "./random-baseline.js";

/** The learners that come with Ictus. */
export const LEARNERS: readonly LearnerDefinition[] = [
  edpl,
  edplPlus,
  npl,
  dkCues,
  pearlNp,
  pearlBayes,
  pearlCues,
  pearlParsing,
  randomBaseline,
];

/** A built-in learner from its name and settings, such as `npl:batch=5,rate=0.1`. */
export function parseLearner(text: string): Learner {
  const [, name, settings] = /^([^:]*):?(.*)$/s.exec(text) as RegExpExecArray;
  const definition = LEARNERS.find((each) => each.name === name.trim().toLowerCase());
  if (definition) return configureLearner(definition, settings);
  throw unknownName(
    "learner",
    name,
    LEARNERS.map((each) => each.name),
  );
}

/** Chooses a learner's settings from text such as `batch=5,rate=0.1`. */
export function configureLearner(definition: LearnerDefinition, text: string = ""): Learner {
  const known = Object.entries(definition.settings ?? {});
  for (const [name, setting] of known) {
    if (typeof setting?.read === "function" && setting.default !== undefined) continue;
    throw new InputError(
      `The setting ${name} of ${definition.name} must be like { default: 0.1, read: Number }.`,
    );
  }
  const given = new Map<string, number | string>();
  // A decimal comma stays in its number, where it gets a message of its own.
  const items = text.split(/,(?!\d)/).filter((each) => each.trim() !== "");
  for (const item of items) {
    const [key, value, extra] = item.split("=").map((part) => part.trim());
    if (!value || extra !== undefined) {
      throw new InputError(
        `Write each setting of ${definition.name} as name=value, with commas between, not "${text}".`,
      );
    }
    const found = known.find(([name]) => name.toLowerCase() === key.toLowerCase());
    if (!found) {
      throw unknownName(
        `${definition.name} setting`,
        key,
        known.map(([name]) => name),
      );
    }
    const [name, setting] = found;
    if (given.has(name)) throw new InputError(`${definition.name} is given its ${name} twice.`);
    given.set(name, setting.read(value, `The ${name} of ${definition.name}`));
  }

  const settings = Object.fromEntries(known.map(([k, s]) => [k, given.get(k) ?? s.default]));
  // One spelling for one learner, since its name seeds its runs.
  const changed = known.filter(([name, setting]) => settings[name] !== setting.default);
  const list = changed.map(([name]) => `${name}=${settings[name]}`).join(",");
  return {
    name: list === "" ? definition.name : `${definition.name}:${list}`,
    settings,
    start(evidence: Evidence, random: Random): Learning {
      if (definition.theory && definition.theory !== evidence.space.theory.name) {
        throw new InputError(
          `${definition.name} belongs to the theory ${definition.theory}, ` +
            `and cannot run on ${evidence.space.theory.name}.`,
        );
      }
      const learning = definition.start(evidence, random, settings);
      // Users write learners in plain JavaScript too, where no compiler has looked at them.
      if (typeof learning?.listen === "function" && learning.probabilities) return learning;
      throw new InputError(
        `The start function of ${definition.name} must return { probabilities, listen(words) }. ` +
          "A learner with hear(grammars) must be wrapped in defineLearner.",
      );
    },
    listenTogether: definition.listenTogether ?? listenInTurn,
  };
}

function listenInTurn(runs: readonly Learning[], words: readonly number[]): void {
  for (let i = 0; i < runs.length; i++) runs[i].listen(words[i]);
}
