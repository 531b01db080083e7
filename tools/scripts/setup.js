// Installs the locked dependencies and builds every package. It needs only Node and npm.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pnpm, ROOT, run } from "./workspace.js";

const modules = join(ROOT, "node_modules");
// `npm install` leaves this mark, and a tree that ignores our lockfile.
if (existsSync(join(modules, ".package-lock.json"))) rmSync(modules, { recursive: true });

if (!existsSync(modules)) console.error("Installing and building Ictus. Later starts are quick.");
pnpm("install --frozen-lockfile --prod=false --config.confirm-modules-purge=false");
run("npm run --silent build");
