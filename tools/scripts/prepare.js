// npm runs this after `npm install` in a clone, and when it installs Ictus from a git address.
// The latter keeps only `files` of the root package.json, so the command is put in standalone/
// with all that it needs.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pnpm, ROOT } from "./workspace.js";

// pnpm runs this script too, and so does npx each time that it starts the clone's own command.
const { npm_command: command, npm_config_user_agent: agent = "" } = process.env;
if (!agent.startsWith("pnpm") && command !== "exec") {
  // npm has just pruned from node_modules what pnpm put there.
  for (const folder of ["node_modules", "standalone"]) {
    rmSync(join(ROOT, folder), { recursive: true, force: true });
  }
  await import("./setup.js");
  pnpm(
    "--filter @ictus/cli deploy standalone --prod --legacy " +
      "--config.node-linker=hoisted --config.package-import-method=copy",
  );
}
