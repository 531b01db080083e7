import { Damage, encodingFault, excerpt } from "../damage.js";
import { completeSpeaker } from "../selection/speakers.js";
import type { Tally } from "../tally.js";
import { BREAK, type Item } from "../words/item.js";
import { tokenItems } from "../words/text-words.js";
import { checkLength, lineReader, type Reader } from "./reader.js";

const COLUMNS = 10;
const COMMENT = /^#\s*(speaker|speaker_id|speaker_code|speaker_role|speaker_age)\s*=(.*)$/;

/** Reads CoNLL-U. A multiword token counts as it was said (`don't`), and its parts do not. */
export function reader(tally: Tally): Reader {
  let items: Item[] = [];
  let about: Record<string, string> = {};
  let size = 0;
  // The last word that a multiword token covers.
  let covered = 0;
  let hasTokens = false;

  function endSentence(): void {
    if (items.length > 0) {
      const code = about.speaker_code ?? about.speaker_id ?? about.speaker ?? "";
      const speaker = tally.speaker(completeSpeaker(code, about.speaker_role ?? ""));
      // In UD_English-CHILDES this is the target child's age in months, whoever is speaking.
      const age = Number.parseFloat(about.speaker_age);
      if (tally.takesAtAge(speaker, age >= 0 ? age : undefined)) tally.add(items);
      about = {};
    }
    items = [];
    size = covered = 0;
  }

  function onLine(text: string, line: number): void {
    if (text.trim() === "") endSentence();
    else if (text[0] === "#") {
      if (items.length > 0) endSentence();
      const comment = COMMENT.exec(text);
      if (comment) about[comment[1]] = comment[2].trim();
    } else token(text, line);
  }

  function token(text: string, line: number): void {
    const fields = text.split("\t", COLUMNS);
    const [id, form, , tag] = fields;
    const [, first, kind, last] = /^(\d+)(?:([-.])(\d+))?$/.exec(id) ?? [];
    const fault =
      first === undefined || fields.length < COLUMNS
        ? `${excerpt(text)} is not a number and nine more fields, parted by tabs.`
        : encodingFault(form);
    if (fault) {
      tally.problem(line, fault);
      items.push(BREAK);
      return;
    }
    hasTokens = true;
    size += form.length + 1;
    checkLength(size, line);
    // An empty node (5.1) stands for a word that was not said.
    if (kind === "." || Number(first) <= covered) return;
    if (kind === "-") covered = Number(last);
    for (const item of tag === "PUNCT" ? [BREAK] : tokenItems(form)) items.push(item);
  }

  return lineReader(onLine, (rest, line) => {
    onLine(rest, line);
    endSentence();
    if (!hasTokens) throw new Damage("this is not CoNLL-U: no line has a token's ten fields.");
  });
}
