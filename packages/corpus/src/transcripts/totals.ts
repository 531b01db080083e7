import { InputError } from "@ictus/core";
import { LIMITS, limit } from "./limits.js";
import type { TranscriptFormat } from "./options.js";
import type { Source } from "./sources/source.js";
import { noItems, type Tally, type Turns } from "./tally.js";
import type { FileRead, FileReason, Problem, WordCounts } from "./word-counts.js";
import { compareText } from "./words/spelling.js";

/** A file that has been read to its end. */
export interface Reading {
  readonly format: TranscriptFormat;
  readonly hash: string | undefined;
  readonly tally: Tally;
}

/** The sum of the files read so far. */
export class Totals {
  private readonly words = new Map<string, number>();
  private readonly speakers = new Map<string, Turns>();
  private readonly files: FileRead[] = [];
  private readonly problems: Problem[] = [];
  private readonly namesByPid = new Map<string, string[]>();
  private readonly utterances = { speaker: 0, age: 0, unknownAge: 0 };
  private readonly items = noItems();
  private readonly filesLeftOut: Record<FileReason, string[]> = {
    comment: [],
    age: [],
    unknownAge: [],
    repeated: [],
    notTranscript: [],
  };

  /** Records a file that is left out on purpose. */
  leaveOut(name: string, reason: FileReason): void {
    this.filesLeftOut[reason].push(name);
  }

  /** Records a file that could not be read at all. */
  refuse(problem: Problem): void {
    this.problems.push(problem);
  }

  /** Adds a file's words. */
  add({ name, path }: Pick<Source, "name" | "path">, { format, hash, tally }: Reading): void {
    if (tally.leftOut) {
      this.leaveOut(name, tally.leftOut);
      return;
    }
    let tokens = 0;
    for (const [word, { count }] of tally.words) {
      this.words.set(word, (this.words.get(word) ?? 0) + count);
      tokens += count;
    }
    if (this.words.size > LIMITS.vocabulary) {
      const cause = `this file takes the corpus past ${limit("vocabulary")} different words.`;
      throw InputError.at(path, undefined, cause);
    }
    this.files.push({ name, format, tokens, ...(hash === undefined ? {} : { hash }) });
    for (const problem of tally.problems) this.problems.push({ file: path, ...problem });
    for (const [key, turns] of tally.speakers) {
      turns.utterances += this.speakers.get(key + turns.counted)?.utterances ?? 0;
      if (turns.utterances > 0) this.speakers.set(key + turns.counted, turns);
    }
    addCounts(this.utterances, tally.utterances);
    addCounts(this.items, tally.items);
    if (tally.pid)
      this.namesByPid.set(tally.pid, [...(this.namesByPid.get(tally.pid) ?? []), name]);
  }

  /** Everything, in an order that does not depend on the order of reading. */
  result(): Omit<WordCounts, "unmatched"> {
    const { utterances, items, filesLeftOut } = this;
    for (const names of Object.values(filesLeftOut)) names.sort();
    return {
      words: new Map([...this.words].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]))),
      tokens: this.files.reduce((sum, file) => sum + file.tokens, 0),
      files: this.files.sort(
        (a, b) =>
          compareText(a.name, b.name) ||
          a.tokens - b.tokens ||
          compareText(a.hash ?? "", b.hash ?? ""),
      ),
      problems: this.problems.sort(
        (a, b) => compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0),
      ),
      speakers: [...this.speakers]
        .sort((a, b) => b[1].utterances - a[1].utterances || compareText(a[0], b[0]))
        .map(([, turns]) => turns),
      leftOut: { files: filesLeftOut, utterances, items },
      copies: [...this.namesByPid.values()].flatMap((names) => names.sort().slice(1)).sort(),
    };
  }
}

function addCounts<K extends string>(total: Record<K, number>, more: Record<K, number>): void {
  for (const key in more) total[key] += more[key];
}
