// Bundles the page's script and style sheet, which every report carries inside it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundledLicences } from "../../../tools/scripts/notices.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { script: "dist/page/main.js", style: "src/page/styles/index.css" },
  outdir: "dist/bundle",
  bundle: true,
  format: "esm",
  minify: true,
  // On coarse screens Plot shifts marks by half a pixel, and a saved figure would depend on the screen.
  define: { "window.devicePixelRatio": "2" },
  target: "es2022",
  legalComments: "none",
  metafile: true,
});

// A report is a copy of the libraries in its script, so their licences travel with it.
const licences = bundledLicences(root, metafile.outputs["dist/bundle/script.js"]);
writeFileSync(join(root, "dist/bundle/licences.txt"), licences);
