import type { AnyTheory } from "@ictus/core";
import type { Results } from "@ictus/typology";
import { printGrammars } from "./corpus-output.js";
import type { Format } from "./options.js";
import { printTypology } from "./typology-output.js";

/** Prints stored results as the command that made them does. `theory` is a user's own. */
export async function printResults(
  results: Results,
  flags: { readonly format: Format },
  theory?: AnyTheory,
): Promise<void> {
  await (results.dataset ? printGrammars(results, flags, theory) : printTypology(results, flags));
}
