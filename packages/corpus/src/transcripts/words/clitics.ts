import { type Item, plainWord } from "./item.js";

// What the tokenisers of the British National Corpus and the Penn Treebank cut off English words.
const ENCLITICS = new Set(["'s", "n't", "'ve", "'re", "'ll", "'m", "'d"]);
const FUSED = [
  "gon na",
  "wan na",
  "got ta",
  "lem me",
  "gim me",
  "dun no",
  "du n no",
  "in n it",
  "dun n it",
]
  .concat(["d' you", "d' ya", "'t is", "'t was"])
  .map((phrase) => phrase.split(" "));

// Every split form has one of these, and few utterances do.
const SIGNS = new Set([...ENCLITICS, ...FUSED.map((parts) => parts[parts.length - 2])]);

/** Whether a word is an English ending that tokenisers write apart. */
export function isEnclitic(word: string): boolean {
  return ENCLITICS.has(word);
}

/** An English utterance with its split words joined again: `do n't`, `gon na`, `in n it`. */
export function joinClitics(items: readonly Item[]): readonly Item[] {
  if (!items.some((item) => SIGNS.has(plainText(item)))) return items;
  const joined: Item[] = [];
  for (let i = 0; i < items.length; i++) {
    const text = plainText(items[i]);
    const host = joined.at(-1);
    const fused = FUSED.find((parts) => parts.every((part, k) => part === plainText(items[i + k])));
    if (fused) {
      joined.push(plainWord(fused.join("")));
      i += fused.length - 1;
    } else if (ENCLITICS.has(text) && host?.kind === "word") {
      const spoken = withEnding(host.spoken, text);
      const full = host.full === host.spoken ? spoken : withEnding(host.full, text);
      joined[joined.length - 1] = { kind: "word", spoken, full };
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
