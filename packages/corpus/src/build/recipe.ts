import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@ictus/core";
import { aText, checkOptions, having } from "@ictus/core/internal";
import type { Selection } from "../transcripts/index.js";
import { BUILD_CHECKS, type BuildOptions, buildFromParts, type Corpus } from "./build-corpus.js";

/** How to rebuild a corpus from a folder of downloads. `@ictus/corpora` has some. */
export interface Recipe {
  readonly name: string;
  /** Each part's folder within the downloads, and whose words to take from it. */
  readonly parts: readonly (Selection & { readonly path: string })[];
  readonly leavesOut: readonly string[];
  readonly credits: readonly string[];
}

/** Builds a recipe's corpus from the downloads in `folder`. */
export async function buildRecipe(
  recipe: Recipe,
  folder: string,
  options: BuildOptions = {},
): Promise<Corpus> {
  having("a recipe", "name", "parts", "leavesOut", "credits")(recipe, "What buildRecipe builds");
  aText(folder, "The folder of downloads");
  checkOptions("buildRecipe", options, BUILD_CHECKS);
  const parts = recipe.parts.map(({ path, ...part }) => ({ ...part, paths: [join(folder, path)] }));
  const absent = recipe.parts
    .map(({ path }) => path)
    .filter((path) => !existsSync(join(folder, path)));
  if (absent.length > 0) {
    const cause = `${recipe.name} needs your downloads unpacked here as ${absent.join(" and ")}.`;
    throw InputError.at(folder, undefined, cause);
  }
  const corpus = await buildFromParts(parts, options);
  const provenance = [
    ["recipe", recipe.name] as const,
    ...recipe.leavesOut.map((text) => ["leaves out", text] as const),
    ...recipe.credits.map((text) => ["credit", text] as const),
    ...corpus.provenance,
  ];
  return { ...corpus, name: recipe.name, provenance };
}
