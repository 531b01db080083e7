import { chatItem } from "../words/chat-word.js";
import { BREAK, type Item } from "../words/item.js";
import { Utterance } from "../words/utterance.js";

const BULLET = "\x15";

// What a character does between tokens. Any other (role 0) is part of one.
const SPACE = 1;
const PUNCTUATION = 2;
const OPEN_GROUP = 3;
const CLOSE_GROUP = 4;
const OPEN_CODE = 5;
const CLOSE_CODE = 6;
const MEDIA = 7;
const ROLES = new Uint8Array(0x10000);
for (const [role, characters] of [
  [SPACE, " \t\n\v\f\u00a0\u2009\u202f\u3000‹›"],
  [PUNCTUATION, ",;„‡“”，、。"],
  [OPEN_GROUP, "<"],
  [CLOSE_GROUP, ">"],
  [OPEN_CODE, "["],
  [CLOSE_CODE, "]"],
  [MEDIA, BULLET],
  // The intonation at the end of a phrase. ↑ and ↓, for a shift of pitch, can stand inside a word.
  [PUNCTUATION, "→↗↘⇗⇘"],
] as const) {
  for (const character of characters) ROLES[character.charCodeAt(0)] = role;
}

/** The items of a CHAT main tier (the text after the speaker's code), or what is wrong with it. */
export function readMainTier(text: string): readonly Item[] | string {
  const utterance = new Utterance();
  let start = 0;
  for (let i = 0; i <= text.length; i++) {
    const role = i < text.length ? ROLES[text.charCodeAt(i)] : SPACE;
    if (role === 0) continue;
    if (i > start) {
      const item = chatItem(text.slice(start, i));
      if (typeof item === "string") return item;
      utterance.push(item);
    }
    if (role === MEDIA) {
      i = text.indexOf(BULLET, i + 1);
      if (i < 0) return "a media bullet is not closed.";
    } else if (role === PUNCTUATION) utterance.push(BREAK);
    else if (role === OPEN_GROUP) utterance.openGroup();
    else if (role === CLOSE_GROUP) utterance.closeGroup();
    else if (role === CLOSE_CODE) return 'a "]" has no "[" before it.';
    else if (role === OPEN_CODE) {
      const end = text.indexOf("]", i);
      const code = text.slice(i + 1, end);
      if (end < 0 || code.includes("[")) return 'a "[" is not closed.';
      const fault = applyCode(code, utterance);
      if (fault) return fault;
      i = end;
    }
    start = i + 1;
  }
  return utterance.items;
}

// Few codes change the words. Retracing does not: what is retraced was still said.
function applyCode(code: string, utterance: Utterance): string | undefined {
  if (code[0] === "-") utterance.push({ kind: "language", code: code.slice(1).trim() });
  if (/^@s(:|$)/.test(code)) utterance.markLanguage(code.slice(3).trim());
  if (code.startsWith("x ")) return utterance.repeat(code.slice(2).trim());
  if (code[0] !== ":") return undefined;
  const target = readMainTier(code.slice(1));
  return typeof target === "string" ? target : utterance.replace(target);
}
