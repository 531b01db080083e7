import { mostly, type Role } from "../tables/columns.js";
import { isShape } from "./shape.js";

/** Whether a cell has what only a transcription has: a stress mark, slashes or brackets. */
export function isMarkedIpa(cell: string): boolean {
  return /[ˈˌ]|^\/.+\/|^\[.+\]/.test(cell);
}

// Spellings have these too, so they count only where no column has surer signs.
const HINTS = /[\u0250-\u02ff'’‘′´`?]|\p{L}\.\p{L}|\p{L} \p{L} \p{L}|\p{L}_\p{L}|\u0301/u;

/** The column of pronunciations. */
export const PRONUNCIATIONS: Role = {
  what: "the pronunciations",
  option: "--ipa-column",
  names: [["ipa", "pronunciation", "transcription", "phones"]],
  holds: (cells) =>
    mostly((cell) => isMarkedIpa(cell) || isShape(cell) || HINTS.test(cell.normalize("NFD")))(
      cells,
    ) || 10 * cells.filter(isMarkedIpa).length > cells.length,
  byContent: () => true,
  prefers: (cells) => 10 * cells.filter(isMarkedIpa).length > cells.length,
};
