import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The files of a folder that differ from `pages`, are missing, or should not be there. */
export function stalePages(folder: string, pages: ReadonlyMap<string, string>): string[] {
  mkdirSync(folder, { recursive: true });
  const present = readdirSync(folder).filter((name) => name.endsWith(".md"));
  const text = (name: string): string | undefined =>
    present.includes(name)
      ? readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n")
      : undefined;
  return [...new Set([...present, ...pages.keys()])].filter(
    (name) => text(name) !== pages.get(name),
  );
}

/** Makes a folder's pages equal `pages`. */
export function writePages(folder: string, pages: ReadonlyMap<string, string>): void {
  for (const name of stalePages(folder, pages)) {
    const text = pages.get(name);
    if (text === undefined) rmSync(join(folder, name));
    else writeFileSync(join(folder, name), text);
  }
}
