import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { reader } from "./formats/chat.js";
import type { CountOptions } from "./options.js";
import { Tally } from "./tally.js";
import { Totals } from "./totals.js";
import type { WordCounts } from "./word-counts.js";

/** Counts the words in CHAT files, and in folders of them. */
export async function countWords(
  paths: readonly string[],
  options: CountOptions = {},
): Promise<WordCounts> {
  const totals = new Totals();
  for (const given of [...paths].sort()) {
    const inside = statSync(given).isDirectory()
      ? readdirSync(given, { recursive: true, encoding: "utf8" }).filter((n) => n.endsWith(".cha"))
      : [""];
    for (const name of inside.sort()) {
      const path = join(given, name);
      const bytes = readFileSync(path);
      const tally = new Tally(options);
      const chat = reader(tally);
      chat.write(bytes.toString().replace(/\r\n?/g, "\n"));
      chat.end();
      const hash = options.hash ? createHash("sha256").update(bytes).digest("hex") : undefined;
      totals.add({ name: join(basename(given), name), path }, { format: "chat", hash, tally });
    }
  }
  return totals.result();
}
