import type { Problem } from "./word-counts.js";

/** A fault that makes a whole file unreadable. Whoever catches it knows which file. */
export class Damage extends Error {
  readonly line: number | undefined;

  constructor(cause: string, line?: number) {
    super(cause);
    this.line = line;
  }
}

const SYSTEM_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder.",
  ENOTDIR: "there is no such file or folder.",
  EACCES: "you do not have permission to read it.",
};

/** Whether an error comes from the operating system. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** Why a file could not be read. An error that is no fault of the file is thrown again. */
export function describeFault(error: unknown): Omit<Problem, "file"> {
  if (error instanceof Damage) return { line: error.line, cause: error.message };
  if (!isSystemError(error)) throw error;
  return { cause: SYSTEM_FAULTS[error.code ?? ""] ?? `it cannot be read (${error.code}).` };
}

/** Stands for a character that was already lost when the file was written. */
export const GARBLED = "\uFFFC";

/** What is wrong with text that holds bytes which are not text, if it does. */
export function encodingFault(text: string): string | undefined {
  if (text.includes("\0")) return "this is not text.";
  return text.includes("\uFFFD") ? "this is not UTF-8 text. Save the file as UTF-8." : undefined;
}

/** The start of a piece of a user's file, to quote in a message. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
