// npm runs this after `npm install` in a clone, and when it installs Ictus from a git address.
// The latter keeps only `files` of the root package.json, so the command is put in standalone/
// with all that it needs.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { fail, pnpm, ROOT } from "./workspace.js";

// Without the flag, npm installs a link to its temporary clone, and then deletes the clone.
const { npm_config_global: global, npm_config_install_links: copies } = process.env;
if (global === "true" && copies !== "true" && process.env._PACOTE_NO_PREPARE_) {
  fail("To install Ictus globally from git, add --install-links to the same command.");
}

// pnpm runs this script too, and so does npx each time that it starts the clone's own command.
const { npm_command: command, npm_config_user_agent: agent = "" } = process.env;
if (!agent.startsWith("pnpm") && command !== "exec") {
  // npm has just pruned from node_modules what pnpm put there.
  for (const folder of ["node_modules", "standalone"]) {
    rmSync(join(ROOT, folder), { recursive: true, force: true });
  }
  await import("./setup.js");
  pnpm(
    "--filter @ictus/cli deploy standalone --prod --config.inject-workspace-packages=true " +
      "--config.node-linker=hoisted --config.package-import-method=copy",
  );
}
