import type { Results } from "@ictus/typology";
import { printGrammars } from "./commands/learn.js";
import type { Format } from "./options.js";
import { printTypology } from "./typology-output.js";

/** Prints stored results as the command that made them does. */
export async function printResults(
  results: Results,
  flags: { readonly format: Format },
): Promise<void> {
  await (results.dataset ? printGrammars : printTypology)(results, flags);
}
