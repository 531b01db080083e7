import { Command } from "commander";
import { note } from "./output.js";

// Faults of the input and of the machine (a full disk) get a message; our own bugs keep a stack.
const EXPECTED = ["InputError", "WorkerError", "Interruption"];

/** Runs the command line with the commands that `register` adds, and reports any failure. */
export async function runProgram(register: (program: Command) => unknown): Promise<void> {
  const program = new Command("ictus").description(
    "Can a learner acquire a language's word stress from what it hears?",
  );
  try {
    await register(program);
    await program.parseAsync();
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    note(`error: ${describe(error)}`);
    process.exitCode ||= 1;
  }
}

function describe(error: NodeJS.ErrnoException): string | undefined {
  if (error.syscall === "mkdir" && ["EEXIST", "ENOTDIR", "ENOENT"].includes(String(error.code))) {
    return `"${error.path ?? ""}" cannot be a folder: it is a file, is inside one, or has no name.`;
  }
  return EXPECTED.includes(error.name) || error.syscall ? error.message : error.stack;
}
