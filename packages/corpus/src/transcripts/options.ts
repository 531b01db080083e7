import { InputError, unknownName } from "@ictus/core";

/** The formats that words can be counted from. */
export const TRANSCRIPT_FORMATS = ["chat", "xml", "childes-db", "conllu", "list", "text"] as const;

/** A format that words can be counted from. `list` is a word-frequency list. */
export type TranscriptFormat = (typeof TRANSCRIPT_FORMATS)[number];

/** Whose words to count, and how. Speakers, roles and comments match in any letter case. */
export interface CountOptions {
  /** Speakers' codes, or "all". With neither this nor `roles`: everyone who is not a child. */
  readonly speakers?: readonly string[] | "all";
  /** Roles, such as Mother. With `speakers` too, a speaker must match both. */
  readonly roles?: readonly string[];
  /** Codes of speakers to leave out, whatever else is chosen. */
  readonly excludeSpeakers?: readonly string[];
  /** The target child's age in completed months, both ends included. An unknown age is left out. */
  readonly age?: { readonly min?: number; readonly max?: number };
  /** The unit of ages in a childes-db export. Days, unless they are so small as to be in doubt. */
  readonly ageUnit?: "days" | "months";
  /** Leaves out each file with one of these texts in a comment above its first utterance. */
  readonly skipComments?: readonly string[];
  /** Reads every file as this format, whatever its name and its first lines suggest. */
  readonly format?: TranscriptFormat;
  /** Whether to work out the SHA-256 of each file. */
  readonly hash?: boolean;
  /**
   * Whether the dictionary has a form. For `(be)cause` and `dat [: that]`, the spoken form is
   * counted if it has, and otherwise the full one. Without this, always the full one.
   */
  readonly knows?: (word: string) => boolean;
}

/** Refuses options that could only give an empty or a misleading result. */
export function checkOptions(options: CountOptions): void {
  const { speakers, roles, skipComments, age, format } = options;
  for (const [what, list] of [
    ["speakers", speakers],
    ["roles", roles],
  ] as const) {
    if (list === undefined || list === "all") continue;
    if (!Array.isArray(list) || list.length === 0 || list.some((name) => name.trim() === "")) {
      throw new InputError(`Give the ${what} as a list of names, none of them empty.`);
    }
  }
  if (skipComments?.some((text) => text.trim() === "")) {
    throw new InputError("The text of a comment to skip is empty.");
  }
  if (!((age?.min ?? 0) <= (age?.max ?? Infinity))) {
    throw new InputError(
      `No age is from ${age?.min ?? 0} to ${age?.max} months. Put the lower one first.`,
    );
  }
  if (format !== undefined && !TRANSCRIPT_FORMATS.includes(format)) {
    throw unknownName("format", format, TRANSCRIPT_FORMATS);
  }
}
