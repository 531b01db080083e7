import { count } from "@ictus/core/internal";
import type { Shard } from "@ictus/typology";
import stringWidth from "string-width";
import type { Format } from "./options.js";

/** Prints a command's result on standard output. */
export async function printRows<T extends object>(
  columns: readonly (keyof T & string)[],
  rows: readonly T[],
  format: Format,
): Promise<void> {
  if (format === "table") process.stdout.write(alignRows(columns, rows));
  else if (format === "json") {
    const lines = rows.map((row) =>
      JSON.stringify(Object.fromEntries(columns.map((column) => [column, row[column] ?? null]))),
    );
    process.stdout.write(`[\n${lines.join(",\n")}\n]\n`);
  } else {
    const { writeCsv } = await import("@ictus/core/tables");
    process.stdout.write(writeCsv(columns, rows));
  }
}

/** Prints a note on standard error, where it cannot mix with the rows. */
export function note(text: string): void {
  process.stderr.write(`${printableLines(text)}\n`);
}

/** Rows as an aligned table, numbers to the right. */
export function alignRows<T extends object>(
  columns: readonly (keyof T & string)[],
  rows: readonly T[],
): string {
  const aligned = columns.map((column) => {
    const values = rows.map((row) => row[column]);
    const numbers = values.filter((value) => typeof value === "number");
    const numeric = numbers.length > 0 && !values.some((value) => typeof value === "string");
    const shares =
      numeric && numbers.every((n) => Math.abs(n) <= 1) && !numbers.every(Number.isInteger);
    const cells = [column, ...values.map((value) => cellText(value, shares))];
    // stringWidth compiles a regular expression at each call.
    const widths = cells.map((cell) => (/^[ -~]*$/.test(cell) ? cell.length : stringWidth(cell)));
    const width = widths.reduce((widest, each) => Math.max(widest, each), 0);
    return cells.map((cell, i) => {
      const padding = " ".repeat(width - widths[i]);
      return numeric ? padding + cell : cell + padding;
    });
  });
  const line = (_: string, i: number): string => aligned.map((cells) => cells[i]).join("  ");
  return `${aligned[0].map((cell, i) => line(cell, i).trimEnd()).join("\n")}\n`;
}

function cellText(value: unknown, isShare: boolean): string {
  if (value === null || value === undefined) return "-";
  if (typeof value === "number") {
    if (isShare) return value.toFixed(4);
    return Number.isInteger(value) ? count(value) : String(Number(value.toFixed(4)));
  }
  return printable(Array.isArray(value) ? value.join(" ") : String(value));
}

// A control character in a user's file must not steer the terminal.
function printable(text: string): string {
  return text.replace(/[^ -~\u00a0-\uffff]/g, " ");
}

/** Prints what goes with the rows: beside a table, but apart from CSV or JSON, which must parse. */
export function printAside(text: string, format: Format): void {
  if (format === "table") process.stdout.write(`${printableLines(text)}\n`);
  else note(text);
}

function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

/** Whether results are one shard of several. If so, says that their figures are partial. */
export function noteIfShard({
  manifest: { shard },
}: {
  readonly manifest: { readonly shard: Shard };
}): boolean {
  if (shard.count === 1) return false;
  note(`This is shard ${shard.index}/${shard.count} alone. "ictus merge" gives the whole result.`);
  return true;
}
