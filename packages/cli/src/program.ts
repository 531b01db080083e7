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
    const expected = EXPECTED.includes(error.name) || "syscall" in error;
    note(`error: ${expected ? error.message : error.stack}`);
    process.exitCode ||= 1;
  }
}
