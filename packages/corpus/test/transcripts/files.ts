import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { type CountOptions, countWords, type WordCounts } from "../../src/transcripts/index.js";

/** A folder with these files, which lasts for one test. */
export function folder(files: Record<string, string | Uint8Array>) {
  const root = mkdtempSync(join(tmpdir(), "ictus-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

export function read(name: string, content: string | Uint8Array, options: CountOptions = {}) {
  return countWords([join(folder({ [name]: content }), name)], { lexicon: false, ...options });
}

/** Every token, in alphabetical order. */
export function said({ words }: WordCounts) {
  return sorted([...words].flatMap(([word, count]) => Array(count).fill(word)).join(" "));
}

export function sorted(words: string) {
  return words.split(" ").sort().join(" ");
}

/** A transcript whose body starts on line 8. */
export function chat(
  body: string,
  { age = "1;02.15", comment = "invented", language = "eng" } = {},
) {
  return `@UTF8
@Begin
@Languages:\t${language}
@Participants:\tCHI Target_Child, MOT Mother, GRA Nan Grandmother, SIS Sister
@ID:\teng|test|CHI|${age}||||Target_Child|||
@ID:\teng|test|MOT|31;||||Mother|||
@Comment:\t${comment}
${body}
@End
`;
}

export function xml(body: string) {
  return `<?xml version="1.0"?>
<CHAT Lang="eng"><Participants><participant id="CHI" role="Target_Child" age="P1Y02M15D"/>
<participant id="MOT" role="Mother"/></Participants><comment type="Generic">invented</comment>
${body}
</CHAT>
`;
}
