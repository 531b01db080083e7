import { InputError } from "@ictus/core";
import { aText } from "@ictus/core/internal";
import { Damage, excerpt } from "../damage.js";
import type { CountOptions } from "../options.js";

/** The days in a month, as childes-db reckons them. */
const DAYS_IN_MONTH = 30.4375;

/** An age in CHAT's `1;02.15` or in XML's `P1Y02M15D`, in months to two decimals. */
export function ageInMonths(text: string): number | undefined {
  const match =
    /^(\d+);(\d*)(?:\.(\d*))?$/.exec(text.trim()) ??
    /^P(\d+)Y(?:(\d+)M)?(?:(\d+)D)?$/.exec(text.trim());
  if (!match) return undefined;
  const [years, months, days] = match.slice(1).map((part) => Number(part ?? 0));
  // Days never complete another month.
  return roundAge(12 * years + months + Math.min(days / DAYS_IN_MONTH, 0.98));
}

/** Months to two decimals. Exports round their ages, so 13 months can come as 12.9997. */
export function roundAge(months: number): number {
  return Math.max(Math.round(100 * months) / 100, Math.floor(months + 0.01));
}

/** Reads a range of ages such as `9-15`, `0;9-1;3`, `-12`, `24-` or `18`, in months. */
export function readAgeRange(text: string): { min?: number; max?: number } {
  aText(text, "A range of ages");
  const ends = text.split(/[-–]/).map((end) => end.trim());
  if (ends.length > 2 || !ends.some(Boolean) || !ends.every((end) => /^(\d+(;\d+)?)?$/.test(end))) {
    throw new InputError(
      `"${text}" is not a range of ages. Give whole months (9-15) or years;months ("0;9-1;3").`,
    );
  }
  const months = ends.map((end) => (end === "" ? undefined : (ageInMonths(end) ?? Number(end))));
  return { min: months[0], max: months.at(-1) };
}

/** Whether the options choose by age. */
export function filtersByAge({ age }: CountOptions): boolean {
  return age?.min !== undefined || age?.max !== undefined;
}

/** Why the options leave out what is said to a child of this age in months, if they do. */
export function ageReason(
  months: number | undefined,
  options: CountOptions,
): "age" | "unknownAge" | undefined {
  if (!filtersByAge(options)) return undefined;
  if (months === undefined) return "unknownAge";
  const completed = Math.floor(months);
  const { min = 0, max = Infinity } = options.age ?? {};
  return completed < min || completed > max ? "age" : undefined;
}

// Eighteen years in months, or seven months in days. Few children are recorded past the first, or
// before the second.
const LEAST_SURE_DAYS = 216;

/** A table's column of ages. childes-db keeps them in days, and childesr hands them over in months. */
export class TableAges {
  private readonly stated: CountOptions["ageUnit"];
  private readonly seen = new Set<number>();
  private fault: Damage | undefined;

  constructor(column: string, asked: CountOptions["ageUnit"]) {
    this.stated = asked ?? (["days", "months"] as const).find((unit) => column.includes(unit));
  }

  /** A cell's age in months. Until `unit` has been asked, this may rest on the wrong unit. */
  inMonths(cell: string, line: number): number | undefined {
    if (cell === "" || cell.includes(";")) return ageInMonths(cell);
    const age = Number(cell.replace(",", "."));
    if (!(age >= 0 && age < Infinity)) {
      this.fault ??= new Damage(`the age ${excerpt(cell)} is not a number.`, line);
      return undefined;
    }
    this.seen.add(age);
    return roundAge(this.stated === "months" ? age : age / DAYS_IN_MONTH);
  }

  /** The unit that the ages were read in, if there were any, or why they cannot be trusted. */
  unit(): CountOptions["ageUnit"] | Damage {
    if (this.fault || this.seen.size === 0) return this.fault;
    const ages = [...this.seen].sort((a, b) => a - b);
    if (this.stated || ages[Math.floor(ages.length / 10)] > LEAST_SURE_DAYS)
      return this.stated ?? "days";
    return new Damage(
      `its ages, from ${ages[0]} to ${ages.at(-1)}, could be days or months. Add --age-unit months ` +
        "(as childesr gives them) or --age-unit days.",
    );
  }
}
