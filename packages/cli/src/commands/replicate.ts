import type { Command } from "commander";
import { examples } from "../options.js";
import { registerJaroszNazarov } from "./replicate-jarosz-nazarov.js";
import { registerPearl } from "./replicate-pearl.js";

export function register(program: Command): void {
  const replicate = program
    .command("replicate")
    .description("repeat a published study, and print each figure beside ours")
    .addHelpText(
      "after",
      examples("ictus replicate jarosz-nazarov-2019 --out slides", "ictus replicate pearl-2011"),
    );
  registerJaroszNazarov(replicate);
  registerPearl(replicate);
}
