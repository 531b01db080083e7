import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../errors.js";

/** A file's text: UTF-8, or UTF-16 where a byte order mark says so. Anything else is refused. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const text = legacyHookDecode(bytes, "utf-8");
  if (text.includes("\0")) throw InputError.at(file, undefined, "this is not a text file.");
  const damage = text.indexOf("\uFFFD");
  if (damage < 0) return text;
  const line = 1 + countLineEnds(text.slice(0, damage));
  throw InputError.at(file, line, 'this is not UTF-8 text. Save the file as UTF-8 ("CSV UTF-8").');
}

/** How many line ends, of any system's kind, a text has. */
export function countLineEnds(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}
