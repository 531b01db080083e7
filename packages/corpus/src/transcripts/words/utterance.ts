import { excerpt } from "../damage.js";
import { LIMITS, limit } from "../limits.js";
import { BREAK, type Item } from "./item.js";

/** An utterance being read, and the two CHAT codes that change the word or group before them. */
export class Utterance {
  readonly items: Item[] = [];
  private readonly groups: number[] = [];
  // Where the last word or group starts.
  private scope = 0;
  private repeated = 0;

  push(item: Item): void {
    if (item !== BREAK) this.scope = this.items.length;
    this.items.push(item);
  }

  openGroup(): void {
    this.groups.push(this.items.length);
  }

  closeGroup(): void {
    this.scope = this.groups.pop() ?? this.scope;
  }

  /** `dat [: that]`: the target becomes the full form. It makes no word of `xxx` or a fragment. */
  replace(target: readonly Item[]): void {
    const spoken = wordsOf(this.items.slice(this.scope), "spoken");
    const full = wordsOf(target, "full");
    if (spoken.length === 0 || full.length === 0) return;
    const others = this.items.splice(this.scope).filter((item) => item.kind !== "word");
    for (const item of others) this.items.push(item);
    this.push({ kind: "word", spoken, full });
  }

  /** `woof [x 3]`: said three times in all. Returns what is wrong, if anything. */
  repeat(times: string): string | undefined {
    if (!/^[1-9]\d*$/.test(times)) return `${excerpt(times)} is not a number of repetitions.`;
    const said = this.items.slice(this.scope);
    this.repeated += Math.max(said.length, wordsOf(said, "full").length, 1) * (Number(times) - 1);
    if (this.repeated > LIMITS.repetitions) {
      return `repetitions add more than ${limit("repetitions")} words to the utterance.`;
    }
    for (let time = 1; time < Number(times); time++) this.items.push(...said);
    return undefined;
  }
}

function wordsOf(items: readonly Item[], form: "spoken" | "full"): string[] {
  return items.flatMap((item) => (item.kind === "word" ? item[form] : []));
}
