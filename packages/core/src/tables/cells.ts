// A spreadsheet runs a cell that starts with = + - or @. A leading apostrophe makes it text.
// Text that already looks guarded gets one more, so that reading undoes writing exactly.
const FORMULA = /^'*[=+\-@\t\r]/;

/** Makes text safe to open in a spreadsheet. */
export function guardCell(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** Undoes `guardCell`. */
export function unguardCell(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
