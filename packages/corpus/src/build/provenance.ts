import type { Provenance } from "../datasets/stored.js";
import { sha256 } from "../files.js";
import type { CountOptions, FileRead, WordCounts } from "../transcripts/index.js";
import { compareText } from "../transcripts/words/spelling.js";

/** The settings and files that words were counted from, with no path that is one machine's. */
export function describeInput(options: CountOptions, counts: WordCounts): Provenance {
  const { speakers, roles, excludeSpeakers, age, ageUnit, skipComments, format } = options;
  const settings = { speakers, roles, excludeSpeakers, age, ageUnit, skipComments, format };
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
    ...(damaged > 0 ? [["incomplete", `${damaged} damaged lines or files`] as const] : []),
  ];
}

// A folder's hash is that of its files' hashes, sorted and a line each.
function describeFiles(name: string, files: readonly FileRead[]): string {
  const hashes = files.map(({ hash }) => `${hash}\n`).sort(compareText);
  const hash = files.length === 1 ? files[0].hash : sha256(hashes.join(""));
  const tokens = files.reduce((sum, file) => sum + file.tokens, 0);
  const many = files.length === 1 ? "" : `${files.length} files, `;
  return `${name}, ${many}${tokens} tokens, sha256 ${hash}`;
}
