import { encodingFault } from "../damage.js";
import { ANYONE } from "../selection/speakers.js";
import type { Tally } from "../tally.js";
import type { Item } from "../words/item.js";
import { proseItems } from "../words/text-words.js";
import { lineReader, type Reader } from "./reader.js";

// Some corpora are one long line. No piece of a split word starts with four letters.
const SEAM = /\s(?=\p{L}{4})/u;

/** Reads plain text, a line as an utterance. */
export function reader(tally: Tally): Reader {
  const speaker = tally.speaker(ANYONE);
  function onLine(text: string, line: number): void {
    const tokens = text.match(/\S+/g);
    if (!tokens || !tally.takesAtAge(speaker, undefined)) return;
    const items: Item[] = [];
    for (const token of tokens) for (const item of proseItems(token)) items.push(item);
    tally.addOrReport(encodingFault(text) ?? items, line);
  }
  return lineReader(onLine, onLine, SEAM);
}
