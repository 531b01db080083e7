import { type NumberRange, readNumber } from "../numbers.js";

/** A learner's settings, by name. */
export type SettingValues = Readonly<Record<string, number | string>>;

/** One setting of a learner. */
export interface Setting<Value> {
  readonly default: Value;
  /** Reads what the user typed, or throws an `InputError` that calls the setting `name`. */
  read(text: string, name: string): Value;
}

/** A setting that is a number in a range. */
export function numberSetting(initial: number, range: NumberRange): Setting<number> {
  return { default: initial, read: (text, name) => readNumber(name, text, range) };
}

/** A learning rate. */
export function rateSetting(initial: number): Setting<number> {
  return numberSetting(initial, { min: 0, openMin: true, max: 1 });
}
