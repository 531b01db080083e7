import { InputError, readNumber } from "@ictus/core";

const GROUPED = /^[1-9]\d{0,2}([,.'\s]\d{3})+$/;

/**
 * Reads a frequency. In a column that can only hold `whole` numbers, 1,234 and 1.234 are both
 * a spreadsheet's way to write 1234. Elsewhere they may be fractions, and are refused.
 */
export function readCount(cell: string, whole: boolean = false): number {
  if (cell.length > 30) throw new InputError(`"${cell.slice(0, 30)}…" is not a count.`);
  if (!GROUPED.test(cell)) return readNumber("the count", cell, { min: 0, integer: true });
  if (!whole && /^\d+[.,]\d+$/.test(cell)) {
    throw new InputError(`the count "${cell}" is ambiguous. Write whole numbers, as in 1234.`);
  }
  return readCount(cell.replace(/\D/g, ""));
}
