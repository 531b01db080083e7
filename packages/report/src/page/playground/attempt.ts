import { type Grammar, InputError, type Theory } from "@ictus/core";

/** Does something with the user's input, and puts any fault of that input in `problem`. */
export function attempt(problem: HTMLElement, action: () => unknown): void {
  problem.textContent = "";
  try {
    action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problem.textContent = error.message;
  }
}

/** Refuses a combination of switches that the theory rules out. */
export function checkLegal(theory: Theory, grammar: Grammar): void {
  const fault = theory.illegal?.(grammar);
  if (fault) throw new InputError(`This grammar is illegal: ${fault}.`);
}
