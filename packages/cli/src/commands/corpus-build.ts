import type { Command } from "commander";

export function registerBuild(corpus: Command): void {
  corpus.command("build").description("syllabify, stress and count the words of transcripts");
}
