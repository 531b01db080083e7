// What the scripts in this folder share. They run before anything is installed or compiled, so
// they are plain JavaScript.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The package.json of a folder. */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

// npm hands its own flags down to scripts, where they would redirect or cut short our install.
const NPM_FLAGS =
  /^npm_config_(global|location|prefix|local_prefix|force|omit|include|production|only|dry_run|save.*|install_links|package_lock.*|loglevel|call|package)$/i;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NPM_FLAGS.test(name))),
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_MESSAGE_DISABLED: "1",
};

/** Runs a command line and returns its output, which is shown only if it fails. */
export function run(command, options = {}) {
  const settings = { cwd: ROOT, env, shell: true, encoding: "utf8", ...options };
  const { status, stdout, stderr } = spawnSync(command, settings);
  if (status !== 0) fail(`${stdout ?? ""}${stderr ?? ""}\nThis failed: ${command}`);
  return stdout;
}

/** Runs the version of pnpm that the workspace names, which npm fetches if need be. */
export function pnpm(command, options) {
  return run(`npx --yes ${readManifest(ROOT).packageManager} ${command}`, options);
}

/** Ends the script with a message. */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
