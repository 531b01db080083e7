import { Damage } from "../damage.js";
import type { TranscriptFormat } from "../options.js";
import { extension } from "../sources/choose.js";
import { listLayout } from "./list-lines.js";

const CHAT = /^ *@(UTF8|Begin|Participants:)/im;
const MAIN_TIER = /^\*[A-Z][\w-]{0,39}:\s/m;
const CONLLU = /^\d+(-\d+)?(\t[^\t\n]*){9}$/m;
const OTHER_DOCUMENT = /^(%PDF-|\{\\rtf)/;

/** A file's format: the one asked for, or else by its extension and the start of its text. */
export async function detectFormat(
  name: string,
  head: string,
  asked: TranscriptFormat | undefined,
): Promise<TranscriptFormat> {
  const type = extension(name);
  // A stray byte on a dependent tier must not stop a transcript from being read.
  const isChat = CHAT.test(head.slice(0, 2000));
  if (OTHER_DOCUMENT.test(head) || (head.includes("\0") && (!isChat || head.startsWith("PK")))) {
    throw new Damage("this is not a text file. Unpack it, or save it as UTF-8 text or CSV.");
  }
  if (asked) return asked;
  if (isChat || type === ".cha") return "chat";
  if (type === ".xml" || /^\s*<(\?xml|CHAT\b)/.test(head)) return "xml";
  if (type === ".conllu") return "conllu";
  if (MAIN_TIER.test(head)) return "chat";
  if ((await import("./word-list.js")).hasListHeader(head)) return "list";
  if ((await import("./childes-db.js")).isExport(head)) return "childes-db";
  if (type === ".csv" || type === ".tsv") return "list";
  if (CONLLU.test(head)) return "conllu";
  return listLayout(head) ? "list" : "text";
}
