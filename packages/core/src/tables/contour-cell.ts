import { InputError } from "../errors.js";
import type { Contour } from "../words/contour.js";

/** Reads a contour from a table's cell, and restores the leading zeros that spreadsheets drop. */
export function readContour(cell: string, syllables: number): Contour {
  const digits = cell.replace(/[\s.-]/g, "");
  if (/^\d([.,]\d+)?e\+?\d+$/i.test(cell)) {
    throw new InputError(
      `a spreadsheet has rounded the stress to ${cell}. Import that column as text.`,
    );
  }
  // Only a bare number can have lost zeros.
  const contour = /^([12][012]*|0)$/.test(cell) ? cell.padStart(syllables, "0") : digits;
  if (/^[012]+$/.test(contour) && contour.length === syllables) return contour;
  throw new InputError(
    `the stress "${cell}" should be ${syllables} digits, one a syllable: 1 main, 2 secondary, 0 none.`,
  );
}
