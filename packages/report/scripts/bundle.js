// Bundles the page's script and style sheet, which every report carries inside it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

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
const folders = Object.entries(metafile.outputs["dist/bundle/script.js"].inputs)
  .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
  .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
const notices = [...new Set(folders)].sort().map((path) => {
  const folder = join(root, path);
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name}\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : license}\n`;
});
writeFileSync(join(root, "dist/bundle/licences.txt"), notices.join("\n\n").replaceAll("\r", ""));
