import type { NonWord } from "../word-counts.js";

/** A word as it was said and as it is written in full. Either may be several words, or none. */
export interface Word {
  readonly kind: "word";
  readonly spoken: readonly string[];
  readonly full: readonly string[];
}

/** One thing in an utterance. A `break` is punctuation or a pause. */
export type Item = Word | { readonly kind: NonWord | "break" };

/** Punctuation or a pause: not counted, and no clitic reaches across it. */
export const BREAK: Item = { kind: "break" };

/** A word that was said as it is written. Its two forms are one object, which is quick to test. */
export function plainWord(text: string): Word {
  const form = [text];
  return { kind: "word", spoken: form, full: form };
}

/** An item with the target that the transcriber gave for it: `dat [: that]`. */
export function replaced(said: Item, target: readonly Item[]): Item {
  const full = target.flatMap((item) => (item.kind === "word" ? item.full : []));
  // A target does not make a word of what was omitted or could not be made out.
  if (said.kind !== "word" || full.length === 0) return said;
  return { kind: "word", spoken: said.spoken, full };
}
