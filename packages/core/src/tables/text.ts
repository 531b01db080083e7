import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../errors.js";

/** A file's text: UTF-8, or UTF-16 where a byte order mark says so. Anything else is refused. */
export function decodeText(bytes: Uint8Array, file: string): string {
  return checkText(legacyHookDecode(bytes, "utf-8"), file);
}

/** Refuses decoded text that shows it was binary or in another encoding, and names the line. */
export function checkText(text: string, file: string, firstLine: number = 1): string {
  if (text.includes("\0")) throw InputError.at(file, undefined, "this is not a text file.");
  const damage = text.indexOf("\uFFFD");
  if (damage < 0) return text;
  const line = firstLine + countLineEnds(text.slice(0, damage));
  throw InputError.at(file, line, 'this is not UTF-8 text. Save the file as UTF-8 ("CSV UTF-8").');
}

/** How many line ends, of any system's kind, a text has. */
export function countLineEnds(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}
