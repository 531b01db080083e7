import { Damage, excerpt } from "./damage.js";
import { LIMITS, limit } from "./limits.js";
import type { CountOptions } from "./options.js";
import { ageReason } from "./selection/age.js";
import { isChosen, needsRoles, type Speaker } from "./selection/speakers.js";
import type { FileReason, NonWord, UtteranceReason } from "./word-counts.js";
import { joinClitics } from "./words/clitics.js";
import type { Item } from "./words/item.js";
import { detached } from "./words/spelling.js";

/** One speaker's utterances so far. */
export interface Turns extends Speaker {
  counted: boolean;
  utterances: number;
}

/** No items of any kind. */
export function noItems(): Record<NonWord, number> {
  return { unintelligible: 0, omitted: 0, filler: 0, fragment: 0, event: 0, garbled: 0 };
}

/** What one file holds. It stands apart until the file's end, so a bad file leaves no trace. */
export class Tally {
  readonly options: CountOptions;
  readonly words: Map<string, { count: number }> = new Map();
  readonly speakers: Map<string, Turns> = new Map();
  readonly problems: { line?: number; cause: string }[] = [];
  readonly utterances: Record<UtteranceReason, number> = { speaker: 0, age: 0, unknownAge: 0 };
  readonly items: Record<NonWord, number> = noItems();
  /** Why the whole file is left out, once that is known. */
  leftOut: FileReason | undefined;
  /** The file's TalkBank identifier. */
  pid: string | undefined;
  /** Only English has its clitics joined: Dutch `'s avonds` is no clitic of the word before. */
  private english = true;

  constructor(options: CountOptions) {
    this.options = options;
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
    this.english = /^\s*(eng?\b|$)/i.test(codes);
  }

  /** Takes a comment that stands above the first utterance. */
  headerComment(comment: string): void {
    const plain = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, " ");
    const skipped = this.options.skipComments?.some((text) => plain(comment).includes(plain(text)));
    if (skipped) this.leftOut = "comment";
  }

  /** Counts an utterance's items. */
  add(items: readonly Item[], times: number = 1): void {
    const { knows } = this.options;
    for (const item of this.english ? joinClitics(items) : items) {
      if (item.kind === "word") {
        const { spoken, full } = item;
        const asSpoken = spoken !== full && knows !== undefined && spoken.every((w) => knows(w));
        for (const word of asSpoken ? spoken : full) this.count(word, times);
      } else if (item.kind !== "break") this.items[item.kind] += times;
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

  private count(word: string, times: number): void {
    const entry = this.words.get(word);
    if (entry) entry.count += times;
    else if (word.length > LIMITS.word) {
      throw new Damage(`the word ${excerpt(word)} is over ${limit("word")} characters.`);
    } else if (this.words.size === LIMITS.vocabulary) {
      throw new Damage(`it has more than ${limit("vocabulary")} different words.`);
    } else this.words.set(detached(word), { count: times });
  }
}
