import { type FileSystemHost, Project } from "ts-morph";

/** What the checks read of a package.json. */
export interface Manifest {
  readonly name: string;
  readonly description?: string;
  readonly exports?: Readonly<Record<string, string | { readonly types: string }>>;
  readonly scripts?: Readonly<Record<string, string>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

/** A package that is published. */
export interface Package {
  /** From the root of the repository, such as `packages/core`. */
  readonly folder: string;
  readonly manifest: Manifest;
  /** The text of each file of code, by its path within the folder. */
  readonly files: Readonly<Record<string, string>>;
}

/** The published packages of the repository at `root`, in order of their folders. */
export function readPackages(root: string): Package[] {
  const disk: FileSystemHost = new Project().getFileSystem();
  const manifests = disk.globSync([`${root}/{packages/*,corpora}/package.json`]).sort();
  return manifests.map((path) => {
    const base = path.slice(0, -"package.json".length);
    const code = disk.globSync([`${base}{src,bin,scripts,test}/**/*.{ts,tsx,js,cjs,mjs}`]).sort();
    return {
      folder: base.slice(root.length + 1, -1),
      manifest: JSON.parse(disk.readFileSync(path)),
      files: Object.fromEntries(
        code.map((file) => [file.slice(base.length), disk.readFileSync(file)]),
      ),
    };
  });
}
