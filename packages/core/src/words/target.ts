import type { Dataset, Datum } from "./dataset.js";

/**
 * What a learner is to acquire, as plain data. It does not know which theory will try, so two
 * theories can hear the very same words. A word's contours stand side by side in `data`.
 */
export interface Target extends Dataset {
  readonly id: string;
  /** Where it came from: a theory, a database or a file. */
  readonly source: string;
  /** For a corpus that is heard in order of age: its data again, youngest first. */
  readonly stages?: readonly Stage[] | undefined;
}

/** What children of one age hear. */
export interface Stage {
  readonly months: number;
  readonly data: readonly Datum[];
}
