import { InputError } from "@ictus/core";
import type { Table } from "@ictus/core/tables";

const USUAL = ["count", "counts", "frequency", "freq", "tokens", "n"];
const LIKE_A_COUNT = /freq|count|token|occur/;

/**
 * The column of a table that has its words' counts, if any. Taking each word once can reverse a
 * result, so a column of numbers other than those in `read` is never passed over in silence.
 */
export function findCountColumn(
  { columns, rows }: Table,
  file: string,
  given: string | undefined,
  read: readonly (string | undefined)[],
): { column?: string | undefined; notes: string[] } {
  const name = given?.trim().toLowerCase();
  if (name === "none") return { notes: [] };
  if (name !== undefined && !columns.includes(name)) {
    throw InputError.at(file, undefined, `there is no column ${given}.`);
  }
  const column = name ?? USUAL.find((each) => columns.includes(each));
  if (column !== undefined) return { column, notes: [] };

  const isRead = (each: string): boolean => read.some((other) => other?.toLowerCase() === each);
  const numeric = columns.filter(
    (each) => each !== "" && !isRead(each) && /^\d[\d.,\s]*$/.test(rows[0]?.get(each) ?? ""),
  );
  const likely = numeric.find((each) => LIKE_A_COUNT.test(each));
  if (likely) {
    const cause =
      `does the column "${likely}" say how often each word is heard? If so, add ` +
      `--count-column "${likely}"; if not, --count-column none.`;
    throw InputError.at(file, undefined, cause);
  }
  const note = `${file}: each word counts once. If ${numeric.join(" or ")} has its count, add --count-column.`;
  return { notes: numeric.length > 0 ? [note] : [] };
}
