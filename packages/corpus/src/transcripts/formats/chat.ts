import { Damage, excerpt } from "../damage.js";
import { filtersByAge } from "../selection/age.js";
import { Participants } from "../selection/participants.js";
import type { Tally } from "../tally.js";
import { detached } from "../words/spelling.js";
import { readMainTier } from "./main-tier.js";
import { checkLength, lineReader, type Reader } from "./reader.js";

const SPEAKER = /^\*([^\s:]{1,40}) ?:/;
// A tier that an editor has indented, as against the rest of a long one.
const INDENTED = /^ +(\*[^\s:]{1,40}:\s|%\w+:\s|@(End|Begin)\s*$|@[A-Z][\w ]*:\s)/;

/** Reads a CHAT transcript. Dependent tiers are passed over unread. */
export function reader(tally: Tally): Reader {
  let participants = new Participants(tally);
  let inHeader = true;
  let isChat = false;
  let open = false;
  // The main tier or header that later lines may continue.
  let tier = "";
  let tierLine = 0;
  let inDependentTier = false;
  let start: RegExpExecArray | null = null;

  function onLine(text: string, line: number): void {
    const first = text[0];
    if (first === "%" || first === "*" || first === "@") {
      finishTier();
      inDependentTier = first === "%";
      if (!inDependentTier) tier = text;
      tierLine = line;
    } else if (text.trim() === "") return;
    else if (INDENTED.test(text) || first === "\uFEFF") onLine(text.trimStart(), line);
    else if (/^\s/.test(text) && (inDependentTier || tier !== "")) {
      if (!inDependentTier) tier += text;
      checkLength(tier.length, tierLine);
    } else if (/^[A-Z]{3}:\t/.test(text) || !(inDependentTier || tier[0] === "@")) {
      // Stray text under a header or a dependent tier holds no speech; here it may.
      tally.problem(line, `${excerpt(text)} is on no tier. Start it with *, %, @ or a tab.`);
    }
  }

  function finishTier(): void {
    if (tier === "") return;
    if (tier[0] === "*") utterance(tier, tierLine);
    else header(tier, tierLine);
    tier = "";
  }

  function closeHeader(): void {
    if (inHeader) participants.close();
    inHeader = false;
  }

  function utterance(text: string, line: number): void {
    closeHeader();
    // Most utterances have the last one's speaker.
    if (!start || !text.startsWith(start[0])) start = SPEAKER.exec(text);
    if (!start) {
      tally.problem(line, "the speaker's code should end in a colon, as in *MOT:.");
      return;
    }
    isChat = true;
    if (tally.leftOut || !participants.takes(start[1], line)) return;
    tally.addOrReport(readMainTier(text.slice(start[0].length)), line);
  }

  function header(text: string, line: number): void {
    const [, name, value] = /^@([^:]*):?(.*)$/s.exec(text) ?? [];
    const key = name.trim().toLowerCase();
    if (key === "begin") begin(line);
    else if (key === "end") open = false;
    else if (key === "languages") tally.setLanguages(value);
    else if (key === "pid") tally.pid = detached(value.trim());
    else if (inHeader && (key === "comment" || key === "warning")) tally.headerComment(value);
    else if (key === "participants") {
      for (const entry of value.split(",")) {
        const [code, ...rest] = entry.trim().split(/\s+/);
        participants.declare(code, rest.at(-1) ?? "", "");
      }
    } else if (key === "id") {
      const [, , code = "", age = "", , , , role = ""] = value.split("|").map((f) => f.trim());
      participants.declare(code, role, age);
    }
  }

  function begin(line: number): void {
    if (!inHeader) {
      // Transcripts that were joined into one file each have their own speakers.
      if (filtersByAge(tally.options) || tally.options.skipComments?.length) {
        throw new Damage(
          "a second transcript begins. To choose by age or comment, split the file.",
          line,
        );
      }
      if (open) tally.problem(line, "a transcript begins before the last one's @End.");
      participants = new Participants(tally);
    }
    isChat = open = inHeader = true;
  }

  return lineReader(onLine, (rest, line) => {
    onLine(rest, line);
    // The last utterance of a cut-off file may stop in the middle of a word.
    if (open && rest !== "" && tier[0] === "*") tier = "";
    finishTier();
    closeHeader();
    if (!isChat)
      throw new Damage("this is not a CHAT transcript: it has no @Begin and no utterance.");
    if (open) {
      tally.problem(
        rest ? line : line - 1,
        "the file stops without @End, so it may be cut off. Fetch it again, or add @End.",
      );
    }
  });
}
