// Installs the locked dependencies and builds every package. It needs only Node and npm.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pnpm, ROOT, run } from "./workspace.js";

if (!existsSync(join(ROOT, "node_modules/.pnpm"))) {
  console.error("Installing and building Ictus. Later starts are quick.");
}
pnpm("install --frozen-lockfile --prod=false --config.confirm-modules-purge=false");
run("npm run --silent build");
