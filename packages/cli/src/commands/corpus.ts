import type { Command } from "commander";

export function register(program: Command): void {
  program.command("corpus").description("rebuild an input corpus from transcripts");
}
