// Loading the modules of `ictus corpus words` one by one takes a good part of the time that it
// needs to count a whole corpus. So the build bundles this entry point into a single file.
import { registerWords } from "./commands/corpus-words.js";
import { runProgram } from "./program.js";

void runProgram((program) => registerWords(program.command("corpus")));
