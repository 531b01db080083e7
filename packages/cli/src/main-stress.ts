// Scripts call `ictus stress` once a word, and loading its modules one by one takes several times
// as long as its work. So the build bundles this entry point into a single file.
import { register } from "./commands/stress.js";
import { runProgram } from "./program.js";

void runProgram(register);
