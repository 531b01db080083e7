import { Contest, type Explorer } from "../../learning/contest.js";
import { numberSetting } from "../../learning/settings.js";
import type { OvertForm } from "../evidence/overt-form.js";
import { expectedParse, Gla, type GlaSettings, glaSettings, START } from "./gla.js";
import type { ConstraintLearnerDefinition } from "./learner.js";

/** A fast EIP that restarts, and a held grammar that its proposals must beat. */
export const eipPlus: ConstraintLearnerDefinition<
  GlaSettings & { restart: number; tries: number }
> = {
  name: "eip-plus",
  family: "constraint",
  summary: "EIP proposes grammars, which must beat the one held",
  settings: {
    ...glaSettings(1),
    restart: numberSetting(1000, { min: 1, integer: true }),
    tries: numberSetting(100, { min: 1, max: 1_000_000, integer: true }),
  },
  maxSteps: 100_000,
  start(evidence, random, { restart, tries, ...settings }) {
    const gla = new Gla(evidence.constraints.length, random, settings);
    const { model, values } = gla;
    const interpret = expectedParse(tries);
    const explorer: Explorer<Float64Array, OvertForm> = {
      restart(): void {
        for (let c = 0; c < values.length; c++)
          values[c] = Math.max(0, START + settings.noise * random.normal());
      },
      learn: (form) => gla.hear(form, interpret),
      // Its best guess if that will do, and otherwise one that noise has moved.
      propose: (form) =>
        form.matches(values, model)
          ? values.slice()
          : gla.sampleMatch(form, tries)
            ? gla.sampled.slice()
            : undefined,
      accounts: (grammar, form) => form.matches(grammar, model),
    };
    const contest = new Contest(gla.sample().slice(), explorer, restart);
    return {
      model,
      get values(): Float64Array {
        return contest.held;
      },
      listen(words: number): void {
        for (let i = 0; i < words; i++) contest.hear(evidence.draw(random));
      },
    };
  },
};
