import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readManifest } from "./workspace.js";

/** The licences of the libraries in one output of esbuild's metafile, as text. */
export function bundledLicences(root, output) {
  const folders = Object.entries(output.inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = [...new Set(folders)].sort().map((path) => {
    const folder = join(root, path);
    const { name } = readManifest(folder);
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    if (!file) throw new Error(`${name} is bundled, but has no licence file to go with it`);
    return `${name}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
  });
  return notices.join("\n\n").replaceAll("\r", "");
}
