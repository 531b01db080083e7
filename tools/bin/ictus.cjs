#!/usr/bin/env node
// The command of the repository as a whole: `npx ictus` in a clone, or an install from git.
const { existsSync } = require("node:fs");
const { join } = require("node:path");

const root = join(__dirname, "../..");
const cli = ["packages/cli", "standalone"]
  .map((folder) => join(root, folder))
  .find((folder) => existsSync(join(folder, "dist/main.js")));

if (cli) {
  require(join(cli, "bin/ictus.js"));
} else {
  console.error(
    "error: Ictus is not built yet. In a clone, run `npm run setup`. " +
      "To install it from git, let npm run its scripts.",
  );
  process.exitCode = 1;
}
