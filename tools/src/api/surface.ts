import { Node, Project, SyntaxKind, ts } from "ts-morph";
import type { Package } from "../packages.js";

/** One exported name. */
export interface Export {
  readonly name: string;
  /** Its source file, from the root of the repository. */
  readonly path: string;
  /** Its doc comment, or "" if it has none. */
  readonly doc: string;
  /** Its declaration, without bodies and private members. */
  readonly signature: string;
  /** Types that the signature names, and that users cannot import. */
  readonly hidden: readonly string[];
}

/** One entry point in the `exports` of a package. */
export interface Entry {
  readonly pkg: Package;
  /** As users import it, such as `@ictus/core/tables`. */
  readonly specifier: string;
  readonly exports: readonly Export[];
}

/** What users of the packages can import, read from the declarations of the source. */
export function readSurface(packages: readonly Package[]): Entry[] {
  const entries = packages.flatMap((pkg) =>
    Object.entries(pkg.manifest.exports ?? {}).flatMap(([subpath, target]) => {
      if (subpath === "./package.json" || subpath.startsWith("./internal")) return [];
      const specifier = pkg.manifest.name + subpath.slice(1);
      if (typeof target === "string") throw new Error(`${specifier} is exported without types`);
      return { pkg, specifier, path: `/${pkg.folder}/${target.types.replace("./dist", "src")}` };
    }),
  );
  const paths = Object.fromEntries(entries.map(({ specifier, path }) => [specifier, [path]]));
  const project = declarations(packages, paths);
  const exported = entries.map(({ path }) => [
    ...project.getSourceFileOrThrow(path).getExportedDeclarations(),
  ]);
  const reachable = new Set<Node>(exported.flat().flatMap(([, nodes]) => nodes));

  return entries.map(({ pkg, specifier }, i) => ({
    pkg,
    specifier,
    exports: exported[i].map(([name, nodes]) => describe(name, nodes, reachable)),
  }));
}

function declarations(packages: readonly Package[], paths: Record<string, string[]>): Project {
  const project = new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    compilerOptions: { paths, moduleResolution: ts.ModuleResolutionKind.Bundler },
  });
  for (const { folder, files } of packages.filter(({ manifest }) => manifest.exports)) {
    for (const [path, text] of Object.entries(files)) {
      if (!path.startsWith("src/") || /\.(d\.ts|tsx)$/.test(path)) continue;
      const { outputText } = ts.transpileDeclaration(text, {
        fileName: path,
        compilerOptions: { stripInternal: true },
      });
      project.createSourceFile(`/${folder}/${path.replace(/ts$/, "d.ts")}`, outputText);
    }
  }
  return project;
}

function describe(name: string, nodes: readonly Node[], reachable: Set<Node>): Export {
  if (nodes.length === 0) throw new Error(`${name} is exported, but its declaration is not found`);
  const statements = nodes.map((node) =>
    Node.isVariableDeclaration(node) ? node.getVariableStatementOrThrow() : node,
  );
  const docs = statements.flatMap((node) =>
    Node.isJSDocable(node) ? (node.getJsDocs().at(-1)?.getInnerText().trim() ?? []) : [],
  );
  return {
    name,
    path: nodes[0]
      .getSourceFile()
      .getFilePath()
      .slice(1)
      .replace(/d\.ts$/, "ts"),
    doc: docs.join("\n\n"),
    signature: statements.map(signature).join("\n"),
    hidden: [...new Set(nodes.flatMap((node) => hiddenTypes(node, reachable)))],
  };
}

function signature(statement: Node): string {
  return statement
    .getText()
    .replace(/^(export )?(declare )?/, "")
    .replace(/^ *(\/\*\*((?!\*\/)[\s\S])*\*\/\s*)?(#private|private [^;]*);\n/gm, "")
    .replace(/^( {4})+/gm, (indent) => indent.slice(indent.length / 2));
}

function hiddenTypes(declaration: Node, reachable: Set<Node>): string[] {
  return declaration
    .getDescendantsOfKind(SyntaxKind.Identifier)
    .filter((node) => {
      const symbol = node.getSymbol();
      const targets = (symbol?.getAliasedSymbol() ?? symbol)?.getDeclarations() ?? [];
      return targets.some(isTopLevel) && !targets.some((target) => reachable.has(target));
    })
    .map((node) => node.getText());
}

function isTopLevel(node: Node): boolean {
  return Node.isVariableDeclaration(node) || Node.isSourceFile(node.getParent());
}
