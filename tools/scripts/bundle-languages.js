// Rebuilds the bundled languages, and the results of `ictus attest` on them, from ICTUS_DATA.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ATTESTATIONS, LANGUAGES } from "../../corpora/dist/index.js";
import { formatBundle } from "../../packages/typology/dist/languages/bundled.js";
import { readDatabase } from "../../packages/typology/dist/languages/database.js";
import { fail, ROOT, run } from "./workspace.js";

const data = process.env.ICTUS_DATA ?? fail("Set ICTUS_DATA to the folder of downloads.");
const [dump, wals] = await Promise.all(
  LANGUAGES.sources.map((path) => readDatabase(join(data, path), {})),
);
writeFileSync(LANGUAGES.file, gzipSync(formatBundle(dump, wals), { level: 9 }));
for (const { command, file } of ATTESTATIONS) {
  const ictus = `node "${join(ROOT, "packages/cli/bin/ictus.js")}"`;
  writeFileSync(file, run(command.replace("ictus", ictus)));
}
