import type { Amount } from "../words/dataset.js";

export function shareOf(part: Amount, whole: Amount): Amount {
  return {
    tokens: whole.tokens > 0 ? part.tokens / whole.tokens : 0,
    types: whole.types > 0 ? part.types / whole.types : 0,
  };
}

/** Frequencies need not be whole, and sums of them that are this close are the same number. */
export function roundingError(total: number): number {
  return total * 1e-13;
}
