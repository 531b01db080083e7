// `npm run release` tests, versions, tags and publishes the packages. With `-- --dry-run` it does
// all that in a throwaway clone, and only lists what it would publish.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fail, pnpm, ROOT, readManifest, run } from "./workspace.js";

const flags = process.argv.slice(2);
if (flags.some((flag) => flag !== "--dry-run")) fail("Usage: npm run release [-- --dry-run]");
// Without the `--`, npm keeps the flag for itself. That must not publish either.
const dry = flags.length > 0 || process.env.npm_config_dry_run === "true";

if (run("git status --porcelain")) fail("Commit or remove your changes first.");
if (run("git branch --show-current").trim() !== "main") fail("Release from the main branch.");

const cwd = dry ? mkdtempSync(join(tmpdir(), "ictus-release-")) : ROOT;
if (dry) {
  process.on("exit", () => rmSync(cwd, { recursive: true, force: true }));
  run(`git clone --quiet . "${cwd}"`);
}
const shown = { cwd, stdio: "inherit" };

run("npm run --silent setup", shown);
// Turbo's cache restores files but removes none, so only a real build leaves dist clean.
run("npm run --silent build -- --force", shown);
run("npm run --silent check:api", shown);
run("npm test", shown);

const pending = readdirSync(join(cwd, ".changeset")).some((name) => name.endsWith(".md"));
if (pending) applyChangesets();
const { version } = readManifest(cwd);
if (!dry) {
  if (pending) run(`git commit --all --message "Release ${version}"`, shown);
  if (!run(`git tag --list v${version}`)) run(`git tag v${version}`, shown);
}
pnpm(`publish --recursive --no-git-checks${dry ? " --dry-run --force" : ""}`, shown);
console.error(
  dry ? `That was a dry run of ${version}.` : `Released ${version}. Push main and v${version}.`,
);

// Changesets sets the packages' version. The root's files, and the one changelog, follow it.
function applyChangesets() {
  const status = "node_modules/.changeset-status.json";
  run(`npm run changeset -- status --output ${status}`, { cwd });
  const { changesets } = JSON.parse(readFileSync(join(cwd, status), "utf8"));
  run("npm run changeset -- version", { cwd });
  const { version } = readManifest(join(cwd, "packages/core"));
  const notes = changesets.map(({ summary }) => `- ${summary.replaceAll("\n", "\n  ")}\n`);
  edit("CHANGELOG.md", /^## /m, `## ${version}\n\n${notes.join("")}\n## `);
  edit("CITATION.cff", /^version: .*/m, `version: ${version}`);
  edit("package.json", /"version": ".*"/, `"version": "${version}"`);
}

function edit(name, pattern, text) {
  const path = join(cwd, name);
  writeFileSync(
    path,
    readFileSync(path, "utf8").replace(pattern, () => text),
  );
}
