/** So much data, counted both ways: every occurrence of a word, and each word once. */
export interface Amount {
  readonly tokens: number;
  readonly types: number;
}

export function addUp(amounts: readonly Amount[]): Amount {
  return {
    tokens: amounts.reduce((sum, { tokens }) => sum + tokens, 0),
    types: amounts.reduce((sum, { types }) => sum + types, 0),
  };
}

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
