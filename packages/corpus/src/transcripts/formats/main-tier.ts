import { encodingFault, excerpt } from "../damage.js";
import { LIMITS, limit } from "../limits.js";
import { chatItem } from "../words/chat-word.js";
import { BREAK, type Item, replaced } from "../words/item.js";

const BULLET = "\x15";

// What a character does between tokens. Any other is part of one.
const SKIP = 1;
const PUNCTUATION = 2;
const OPEN = 3;
const CLOSE = 4;
const MEDIA = 5;
const ROLES = new Uint8Array(0x3001);
for (const [role, characters] of [
  [SKIP, " \t\n\u00a0\u2009\u202f\u3000\v\f<>‹›"],
  [PUNCTUATION, ",;„‡“”"],
  [OPEN, "["],
  [CLOSE, "]"],
  [MEDIA, BULLET],
] as const) {
  for (const character of characters) ROLES[character.charCodeAt(0)] = role;
}

/** The items of a CHAT main tier (the text after the speaker's code), or what is wrong with it. */
export function readMainTier(text: string): Item[] | string {
  const fault = encodingFault(text);
  if (fault) return fault;
  const items: Item[] = [];
  let start = 0;
  for (let i = 0; i <= text.length; i++) {
    const code = i < text.length ? text.charCodeAt(i) : 32;
    const role = code < ROLES.length ? ROLES[code] : 0;
    if (role === 0) continue;
    if (i > start) {
      const token = text.slice(start, i);
      const item =
        i - start > LIMITS.word ? `is over ${limit("word")} characters` : chatItem(token);
      if (typeof item === "string") return `${excerpt(token)} ${item}.`;
      items.push(item);
    }
    if (role === PUNCTUATION) items.push(BREAK);
    else if (role === CLOSE) return 'a "]" has no "[" before it.';
    else if (role === MEDIA) {
      i = text.indexOf(BULLET, i + 1);
      if (i < 0) return "a media bullet is not closed.";
    } else if (role === OPEN) {
      const end = text.indexOf("]", i);
      const inside = text.slice(i + 1, end);
      if (end < 0 || inside.includes("[")) return 'a "[" is not closed.';
      const wrong = applyCode(inside, items);
      if (wrong) return wrong;
      i = end;
    }
    start = i + 1;
  }
  return items;
}

// Only two codes in square brackets change the words: a target, and a count of repetitions.
function applyCode(code: string, items: Item[]): string | undefined {
  const last = items.length - 1;
  if (code[0] === ":") {
    const target = readMainTier(code.replace(/^::?/, ""));
    if (typeof target === "string") return target;
    if (last < 0 || items[last] === BREAK) return `${excerpt(`[${code}]`)} follows no word.`;
    items[last] = replaced(items[last], target);
  }
  return undefined;
}
