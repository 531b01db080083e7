import type { Tally, Turns } from "../tally.js";
import { ageInMonths } from "./age.js";
import { completeSpeaker, isTargetChild } from "./speakers.js";

/** The people whom the header of a CHAT or XML transcript declares. */
export class Participants {
  private readonly tally: Tally;
  private readonly declared = new Map<string, { role: string; age: string }>();
  private readonly heard = new Map<string, Turns>();

  constructor(tally: Tally) {
    this.tally = tally;
  }

  /** Adds to what is known of a speaker. */
  declare(code: string, role: string, age: string): void {
    const known = this.declared.get(code.toUpperCase());
    // Also applies the limit on the number of speakers.
    const speaker = this.tally.speaker({
      code: code.toUpperCase(),
      role: role || (known?.role ?? ""),
    });
    this.declared.set(speaker.code, { role: speaker.role, age: age || (known?.age ?? "") });
  }

  /** Ends the header. The file's age is the target child's; of several, that of CHI or the first. */
  close(): void {
    const targets = [...this.declared.values()].filter(({ role }) => isTargetChild(role));
    const chi = this.declared.get("CHI");
    const child = chi && (targets.length === 0 || targets.includes(chi)) ? chi : targets[0];
    this.tally.setAge(ageInMonths(child?.age ?? ""));
  }

  /** Notes an utterance, and says whether its words are wanted. */
  takes(code: string, line: number): boolean {
    let turns = this.heard.get(code);
    if (!turns) {
      const key = code.toUpperCase();
      turns = this.tally.placedSpeaker(
        completeSpeaker(key, this.declared.get(key)?.role ?? ""),
        line,
      );
      this.heard.set(code, turns);
    }
    return this.tally.takes(turns);
  }
}
