import { InputError } from "@ictus/core";
import { Command } from "commander";
import { VERSION } from "./version.js";

type CommandModule = { register(program: Command): void };

// Only the command that is asked for is loaded, so that quick commands start quickly.
const COMMANDS: Readonly<Record<string, () => Promise<CommandModule>>> = {
  corpus: () => import("./commands/corpus.js"),
};

async function main(): Promise<void> {
  const program = new Command("ictus")
    .description("Can a learner acquire a language's word stress from what it hears?")
    .version(VERSION);
  const name = process.argv[2];
  const wanted = Object.hasOwn(COMMANDS, name) ? [COMMANDS[name]] : Object.values(COMMANDS);
  for (const load of wanted) (await load()).register(program);
  await program.parseAsync();
}

main().catch((error: unknown) => {
  // Faults of the input and of the machine (a full disk) get one line; our own bugs keep a stack.
  const expected = error instanceof InputError || (error instanceof Error && "syscall" in error);
  process.stderr.write(`error: ${expected ? error.message : ((error as Error).stack ?? error)}\n`);
  process.exitCode = 1;
});
