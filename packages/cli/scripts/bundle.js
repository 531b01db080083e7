// Bundles `ictus stress` into one file, and writes the licences of the libraries copied into it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundledLicences } from "../../../tools/scripts/notices.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const outfile = "dist/main-stress.cjs";
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ["dist/main-stress.js"],
  outfile,
  bundle: true,
  platform: "node",
  external: ["@ictus/corpus", "@ictus/typology", "@ictus/core/tables"],
  banner: { js: "// The licences of the libraries in this file are in licences.txt." },
  metafile: true,
});
writeFileSync(join(root, "dist/licences.txt"), bundledLicences(root, metafile.outputs[outfile]));
