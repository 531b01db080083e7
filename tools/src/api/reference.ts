import { posix } from "node:path";
import type { Entry, Export } from "./surface.js";

/** The text of each package's page, by its file name in docs/api. */
export function referencePages(entries: readonly Entry[]): Map<string, string> {
  const pages = new Map<string, string>();
  const documented = new Set<string>();
  const mainFirst = entries.toSorted((a, b) => compare(a.specifier, b.specifier));
  for (const { pkg, specifier, exports } of mainFirst) {
    const { name, description } = pkg.manifest;
    const file = `${posix.basename(name)}.md`;
    const parts = [
      pages.get(file) ??
        `# ${name}\n\n${description}.\n\n\`npm run api\` writes this page from the source.\n`,
      `## \`import … from "${specifier}"\`\n`,
    ];
    const sorted = exports.toSorted((a, b) => compare(a.path, b.path) || compare(a.name, b.name));
    const key = (each: Export): string => `${file} ${each.path} ${each.name}`;
    const repeated = sorted.filter((each) => documented.has(key(each)));
    const fresh = sorted.filter((each) => !repeated.includes(each));
    if (repeated.length > 0) parts.push(`As above: ${repeated.map(link).join(", ")}.\n`);
    if (fresh.length > 0) parts.push(contents(fresh), ...fresh.map(section));
    for (const each of fresh) documented.add(key(each));
    pages.set(file, parts.join("\n"));
  }
  return pages;
}

/** A message for each export that has no doc comment, or that names a type users cannot import. */
export function checkExports(entries: readonly Entry[]): string[] {
  const problems = entries
    .flatMap(({ exports }) => exports)
    .flatMap(({ name, path, doc, hidden }) => [
      ...(doc ? [] : [`${path}: ${name} has no doc comment`]),
      ...hidden.map((type) => `${path}: ${name} uses ${type}, which is not exported`),
    ]);
  return [...new Set(problems)];
}

function contents(exports: readonly Export[]): string {
  const rows = [...new Set(exports.map(({ path }) => path))].map((path) => {
    const links = exports.filter((each) => each.path === path).map(link);
    return `| [${path.replace(/^.*?src\//, "")}](../../${path}) | ${links.join(", ")} |\n`;
  });
  return `| Source | Exports |\n|---|---|\n${rows.join("")}`;
}

function link({ name }: Export): string {
  return `[\`${name}\`](#api-${name})`;
}

function section(each: Export): string {
  // Headings alone would give `Corpus` and `corpus` the same anchor.
  const heading = `### <a id="api-${each.name}"></a>\`${each.name}\``;
  return `${heading}\n\n${each.doc}\n\n\`\`\`typescript\n${each.signature}\n\`\`\`\n`;
}

// By code point, so that the pages are the same in every locale.
function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
