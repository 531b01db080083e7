import { type Item, twoForms, type Word } from "./item.js";
import { ENCLITICS, FUSED_FORMS } from "./split-forms.js";

/** An English utterance with its split words joined again: `do n't`, `gon na`, `in n it`. */
export function joinClitics(items: readonly Item[]): readonly Item[] {
  if (!items.some((item) => item.kind === "word" && item.maybeSplit)) return items;
  const joined: Item[] = [];
  for (let i = 0; i < items.length; i++) {
    const text = plainText(items[i]);
    const host = joined.at(-1);
    const fused = FUSED_FORMS.find((parts) =>
      parts.every((part, k) => part === plainText(items[i + k])),
    );
    if (fused) {
      const form = [fused.join("")];
      joined.push(twoForms(form, form, undefined, (items[i] as Word).slots));
      i += fused.length - 1;
    } else if (ENCLITICS.has(text) && host?.kind === "word") {
      const spoken = withEnding(host.spoken, text);
      const full = host.full === host.spoken ? spoken : withEnding(host.full, text);
      joined[joined.length - 1] = twoForms(spoken, full, host.language, host.slots);
    } else joined.push(items[i]);
  }
  return joined;
}

// What is left of a shortened word, as in (it)'s, is not a clitic of the word before.
function plainText(item: Item | undefined): string {
  return item?.kind === "word" && item.spoken === item.full ? item.full[0] : "";
}

function withEnding(words: readonly string[], ending: string): string[] {
  return words.map((word, i) => (i === words.length - 1 ? word + ending : word));
}
