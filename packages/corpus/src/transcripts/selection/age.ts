import { InputError } from "@ictus/core";
import type { CountOptions } from "../options.js";

/** The days in a month, as childes-db reckons them. */
export const DAYS_IN_MONTH = 30.4375;

/** An age in CHAT's `1;02.15` or in XML's `P1Y02M15D`, in completed months. */
export function ageInMonths(text: string): number | undefined {
  const match = /^(\d+);(\d*)(?:\.\d*)?$|^P(\d+)Y(?:(\d+)M)?(?:\d+D)?$/.exec(text.trim());
  return match ? 12 * Number(match[1] ?? match[3]) + Number(match[2] ?? match[4] ?? 0) : undefined;
}

/** Reads a range of ages such as `9-15`, `0;9-1;3`, `-12`, `24-` or `18`, in months. */
export function readAgeRange(text: string): { min?: number; max?: number } {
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
  // Exports round their ages, so 13 months can come as 12.9997.
  const completed = Math.floor(months + 0.01);
  const { min = 0, max = Infinity } = options.age ?? {};
  return completed < min || completed > max ? "age" : undefined;
}
