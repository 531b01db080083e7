import type { Tally, Turns } from "../tally.js";
import { ageInMonths } from "./age.js";
import { completeSpeaker, isTargetChild } from "./speakers.js";

/** What a header can say of a person. */
type Details = Partial<Record<"role" | "age" | "name" | "corpus" | "birth", string | undefined>>;

/** The people whom the header of a CHAT or XML transcript declares. */
export class Participants {
  private readonly tally: Tally;
  private readonly declared = new Map<string, Details>();
  private readonly heard = new Map<string, Turns>();

  constructor(tally: Tally) {
    this.tally = tally;
  }

  /** Adds to what is known of a speaker. */
  declare(code: string, details: Details): void {
    const given = Object.entries(details).filter(([, value]) => value);
    const known: Details = {
      ...this.declared.get(code.toUpperCase()),
      ...Object.fromEntries(given),
    };
    // Also applies the limit on the number of speakers.
    const speaker = this.tally.speaker({ code: code.toUpperCase(), role: known.role ?? "" });
    this.declared.set(speaker.code, known);
  }

  /** Ends the header. The file's age is the target child's; of several, that of CHI or the first. */
  close(): void {
    const people = [...this.declared.values()];
    const targets = people.filter(({ role = "" }) => isTargetChild(role));
    const chi = this.declared.get("CHI");
    const child = chi && (targets.length === 0 || targets.includes(chi)) ? chi : targets[0];
    const isTarget = targets.length > 0 || (chi !== undefined && chi.role === undefined);
    this.tally.setSession({
      isWhole: true,
      isTalkBank: this.tally.pid?.startsWith("11312/"),
      corpus: people.find(({ corpus }) => corpus)?.corpus,
      months: ageInMonths(child?.age ?? ""),
      ...(isTarget && { child: child.name ?? "", birth: child.birth }),
    });
  }

  /** The record of the speaker with a code. */
  turnsOf(code: string, line: number): Turns {
    let turns = this.heard.get(code);
    if (!turns) {
      const key = code.toUpperCase();
      turns = this.tally.placedSpeaker(
        completeSpeaker(key, this.declared.get(key)?.role ?? ""),
        line,
      );
      this.heard.set(code, turns);
    }
    return turns;
  }
}
