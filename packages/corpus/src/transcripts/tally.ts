import { Damage, excerpt } from "./damage.js";
import { LIMITS, limit } from "./limits.js";
import type { CountOptions } from "./options.js";
import { ageReason } from "./selection/age.js";
import { Languages, languageKey, mayBeEnglish } from "./selection/languages.js";
import { isChosen, needsRoles, type Speaker } from "./selection/speakers.js";
import type { FileReason, NonWord, UtteranceReason } from "./word-counts.js";
import { joinClitics } from "./words/clitics.js";
import { BREAK, type Item, type Word } from "./words/item.js";
import { detached } from "./words/spelling.js";

/** One speaker's utterances so far. */
export interface Turns extends Speaker {
  counted: boolean;
  utterances: number;
}

/** Whether a language's dictionary has a form. */
export type Knows = (word: string, language: string) => boolean;

const RECOGNISED =
  /\bASR\b|speech[ -](recognition|to-text)|batchalign|automatic(ally)? transcri|whisperx?\b.*\b(model|engine)/i;
const UNCHECKED =
  /unchecked|unverified|uncorrected|\b(needs?|not|never|yet|to be)\b.*\b(check|redo|correct|verif|review|proofread)/i;

/** No items of any kind. */
export function noItems(): Record<NonWord, number> {
  return { unintelligible: 0, omitted: 0, filler: 0, fragment: 0, event: 0, garbled: 0 };
}

/** What one file holds. It stands apart until the file's end, so a bad file leaves no trace. */
export class Tally {
  readonly options: CountOptions;
  /** The words of each language. */
  readonly words: Map<string, Map<string, { count: number }>> = new Map();
  /** The languages that the file, or some of its rows, are mainly in. */
  readonly mainLanguages: Set<string> = new Set();
  readonly speakers: Map<string, Turns> = new Map();
  readonly problems: { line?: number; cause: string }[] = [];
  readonly utterances: Record<UtteranceReason, number> = { speaker: 0, age: 0, unknownAge: 0 };
  readonly items: Record<NonWord, number> = noItems();
  /** Why the whole file is left out, once that is known. */
  leftOut: FileReason | undefined;
  /** The file's TalkBank identifier. */
  pid: string | undefined;
  /** Whether a comment says that it is speech recognition which no one has checked. */
  isUnchecked = false;
  /** The unit of its ages, if it is a table and they were used. */
  ageUnit: CountOptions["ageUnit"];
  private readonly knows: Knows;
  private codes = "";
  private languages = new Languages("");

  constructor(options: CountOptions, knows: Knows) {
    this.options = options;
    this.knows = knows;
  }

  /** The record of a speaker, which readers may keep. */
  speaker({ code, role }: Speaker): Turns {
    const key = `${code}\n${role}`;
    let turns = this.speakers.get(key);
    if (!turns) {
      if (this.speakers.size === LIMITS.speakers) {
        throw new Damage(`it has more than ${limit("speakers")} speakers.`);
      }
      const counted = isChosen({ code, role }, this.options);
      turns = { code: detached(code), role: detached(role), counted, utterances: 0 };
      this.speakers.set(detached(key), turns);
    }
    return turns;
  }

  /** As `speaker`, in a format that should give roles: one without could be a child. */
  placedSpeaker(speaker: Speaker, line: number): Turns {
    const turns = this.speaker(speaker);
    if (turns.counted && turns.role === "" && needsRoles(this.options)) {
      turns.counted = false;
      const who = turns.code ? `the speaker ${turns.code}` : "the speaker";
      this.problem(
        line,
        `${who} has no role, so could be a child. Give one, or choose speakers by code.`,
      );
    }
    return turns;
  }

  /** Notes an utterance, and says whether its words are wanted. */
  takes(speaker: Turns): boolean {
    speaker.utterances++;
    if (!speaker.counted) this.utterances.speaker++;
    return speaker.counted;
  }

  /** As `takes`, for formats that give the child's age with each utterance. */
  takesAtAge(speaker: Turns, months: number | undefined): boolean {
    const reason = speaker.counted ? ageReason(months, this.options) : undefined;
    if (!reason) return this.takes(speaker);
    this.utterances[reason]++;
    return false;
  }

  /** Takes the target child's age in months, where one age holds for the whole file. */
  setAge(months: number | undefined): void {
    this.leftOut ??= ageReason(months, this.options);
  }

  /** Takes a list of language codes, the main language first. */
  setLanguages(codes: string): void {
    if (codes === this.codes) return;
    this.codes = detached(codes);
    this.languages = new Languages(this.codes);
    this.mainLanguages.add(this.languages.main);
  }

  /** Takes a comment that stands above the first utterance. */
  headerComment(comment: string): void {
    const plain = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, " ");
    const skipped = this.options.skipComments?.some((text) => plain(comment).includes(plain(text)));
    if (skipped) this.leftOut = "comment";
    this.isUnchecked ||= RECOGNISED.test(comment) && UNCHECKED.test(comment);
    if (this.isUnchecked && this.options.skipUnchecked) this.leftOut ??= "unchecked";
  }

  /** Counts an utterance's items. */
  add(items: readonly Item[], times: number = 1): void {
    // A media bullet or a linker such as +< may stand before the language.
    let at = 0;
    while (at < items.length - 1 && items[at] === BREAK) at++;
    const first = items.at(at);
    const spokenIn = first?.kind === "language" ? languageKey(first.code) : this.languages.main;
    const own = this.wordsOf(spokenIn);
    // Only English has its clitics joined: Dutch `'s avonds` is no clitic of the word before.
    for (const item of mayBeEnglish(spokenIn) ? joinClitics(items) : items) {
      if (item.kind === "word") {
        const isPlain = item.spoken === item.full && item.language === undefined;
        if (isPlain && item.full.length === 1) this.count(own, item.full[0], times);
        else this.addMarked(item, spokenIn, times);
      } else if (item.kind !== "break" && item.kind !== "language") this.items[item.kind] += times;
    }
  }

  /** Counts an utterance's items, or records what kept them from being read. */
  addOrReport(read: readonly Item[] | string, line: number, times: number = 1): void {
    if (typeof read === "string") this.problem(line, read);
    else if (times > 0) this.add(read, times);
  }

  /** Records damage that loses some words and leaves the rest of the file readable. */
  problem(line: number | undefined, cause: string): void {
    if (this.problems.length === LIMITS.problems) {
      const [first] = this.problems;
      throw new Damage(`${first.cause} Over ${limit("problems")} lines are damaged.`, first.line);
    }
    this.problems.push({ line, cause: detached(cause) });
  }

  private addMarked({ spoken, full, language: mark }: Word, spokenIn: string, times: number): void {
    const language = mark === undefined ? spokenIn : this.languages.ofWord(mark, spokenIn);
    const asSpoken = spoken !== full && spoken.every((word) => this.knows(word, language));
    for (const word of asSpoken ? spoken : full) this.count(this.wordsOf(language), word, times);
  }

  private wordsOf(language: string): Map<string, { count: number }> {
    let words = this.words.get(language);
    if (!words) {
      words = new Map();
      this.words.set(language, words);
    }
    return words;
  }

  private count(words: Map<string, { count: number }>, word: string, times: number): void {
    const entry = words.get(word);
    if (entry) entry.count += times;
    else if (word.length > LIMITS.word) {
      throw new Damage(`the word ${excerpt(word)} is over ${limit("word")} characters.`);
    } else if (words.size === LIMITS.vocabulary) {
      throw new Damage(`it has more than ${limit("vocabulary")} different words.`);
    } else words.set(detached(word), { count: times });
  }
}
