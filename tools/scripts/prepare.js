// npm runs this after `npm install` in a clone, and when it installs Ictus from a git address.
// The latter keeps only `files` of the root package.json, so the command is put in standalone/
// with all that it needs.
import { realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fail, pnpm, ROOT } from "./workspace.js";

const { env } = process;
const globally = env.npm_config_global === "true";
const inClone =
  !globally && realpathSync(env.npm_config_local_prefix ?? ".") === realpathSync(ROOT);
const remove = (folder) => rmSync(join(ROOT, folder), { recursive: true, force: true });

// pnpm runs this script too, and so does npx each time that it starts the clone's own command.
if (env.npm_config_user_agent?.startsWith("pnpm") || (inClone && env.npm_command === "exec")) {
  process.exit();
}
// Without the flag, npm installs a link to its temporary clone, and then deletes the clone.
if (globally && env.npm_config_install_links !== "true" && env._PACOTE_NO_PREPARE_) {
  fail("To install Ictus globally from git, add --install-links to the same command.");
}

if (inClone && env.npm_command !== "pack") {
  // npm has just pruned from node_modules what pnpm put there.
  remove("node_modules");
  await import("./setup.js");
} else {
  await import("./setup.js");
  remove("standalone");
  pnpm(
    "--filter @ictus/cli deploy standalone --prod --config.inject-workspace-packages=true " +
      "--config.node-linker=hoisted --config.package-import-method=copy",
  );
  // pnpm also leaves stray links in a folder of that name inside the package.
  remove("packages/cli/standalone");
}
