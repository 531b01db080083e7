import { hash } from "node:crypto";
import type { Provenance } from "../datasets/stored.js";
import type { FileRead, Selection, WordCounts } from "../transcripts/index.js";
import { SELECTION_CHECKS } from "../transcripts/options.js";
import { compareText } from "../transcripts/words/spelling.js";

/** The settings and files that words were counted from, with no path that is one machine's. */
export function describeInput(options: Selection, counts: WordCounts): Provenance {
  const { speakers, roles } = options;
  // In one order, however the options were given.
  const keys = Object.keys(SELECTION_CHECKS) as (keyof Selection)[];
  const settings = Object.fromEntries(keys.map((key) => [key, options[key]]));
  const languages = Object.entries(counts.leftOut.languages).map(([code, n]) => `${code} ${n}`);
  const chosen = speakers ?? (roles ? undefined : "all but children");
  const inputs = new Map<string, FileRead[]>();
  for (const file of counts.files) {
    const [given] = file.name.split(/[/\\]/);
    if (!inputs.has(given)) inputs.set(given, []);
    inputs.get(given)?.push(file);
  }
  const damaged = counts.problems.length;
  return [
    ["selection", JSON.stringify({ ...settings, speakers: chosen })],
    ...[...inputs].map(([name, files]) => ["input", describeFiles(name, files)] as const),
    ...(languages.length > 0 ? [["tokens in other languages", languages.join(", ")] as const] : []),
    ...(damaged > 0 ? [["incomplete", `${damaged} damaged lines or files`] as const] : []),
  ];
}

// A folder's hash is that of its files' hashes, sorted and a line each.
function describeFiles(name: string, files: readonly FileRead[]): string {
  const hashes = files.map((file) => `${file.hash}\n`).sort(compareText);
  const sum = files.length === 1 ? files[0].hash : hash("sha256", hashes.join(""));
  const tokens = files.reduce((total, file) => total + file.tokens, 0);
  const many = files.length === 1 ? "" : `${files.length} files, `;
  return `${name}, ${many}${tokens} tokens, sha256 ${sum}`;
}
