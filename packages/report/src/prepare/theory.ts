import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { type AnyTheory, InputError } from "@ictus/core";
import { type Design, loadTheory } from "@ictus/typology";
import { builtInTheory } from "@ictus/typology/internal";

/**
 * The theory of some results, if it is at hand. A results folder may come from anyone, so its
 * theory's name is never taken as a path: only a module that the user names is loaded, and only
 * if it is the very file that made the results.
 */
export async function findResultsTheory(
  design: Design,
  reference: string | undefined,
): Promise<AnyTheory | undefined> {
  const { theory: name, modules, model, heavy } = design;
  if (!Object.hasOwn(modules, name)) {
    if (reference !== undefined && reference.trim().toLowerCase() !== name) {
      throw new InputError(`These results are of ${name}, not ${reference}. Leave out --theory.`);
    }
    return builtInTheory(design);
  }
  if (reference === undefined) return undefined;
  const refuse = (cause: string): never => {
    throw InputError.at(reference, undefined, `${cause} Give the module of the theory ${name}.`);
  };
  if (!existsSync(reference) || !statSync(reference).isFile()) refuse("there is no such file.");
  if (createHash("sha256").update(readFileSync(reference)).digest("hex") !== modules[name]) {
    refuse("this is not the file that made these results, or it has changed since.");
  }
  return loadTheory(reference, { model, heavy });
}
