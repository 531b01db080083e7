/** A fault that makes a whole file unreadable. Whoever catches it knows which file. */
export class Damage extends Error {
  readonly line: number | undefined;

  constructor(cause: string, line?: number) {
    super(cause);
    this.line = line;
  }
}

/** What is wrong with text that holds bytes which could not be decoded, if it does. */
export function encodingFault(text: string): string | undefined {
  return text.includes("\uFFFD") ? "this is not UTF-8 text. Save the file as UTF-8." : undefined;
}

/** The start of a piece of a user's file, to quote in a message. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
