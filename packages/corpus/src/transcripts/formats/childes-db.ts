import { findHeader } from "@ictus/core/tables";
import { Damage, excerpt } from "../damage.js";
import { DAYS_IN_MONTH, filtersByAge } from "../selection/age.js";
import { completeSpeaker, needsRoles } from "../selection/speakers.js";
import type { Tally } from "../tally.js";
import { readMainTier } from "./main-tier.js";
import type { Reader } from "./reader.js";
import { type Cells, headerWith, readCount, tableReader } from "./table.js";

// Eighteen years in months. If no age is above this, they could all be months.
const LEAST_SURE_DAYS = 216;

const OTHER_COLUMNS = ["speaker_role", "speaker_code", "transcript_id", "num_tokens", "stem", "id"];

/** Whether a text starts like a childes-db export. */
export function isExport(head: string): boolean {
  return headerWith(head, ["gloss"], OTHER_COLUMNS) !== undefined;
}

/** Reads a childes-db export of utterances, tokens or types. */
export function reader(tally: Tally, head: string): Reader {
  const header = headerWith(head, ["gloss"], OTHER_COLUMNS) ?? findHeader(head, ["gloss"]);
  if (!header) throw new Damage("no header row has the gloss column of a childes-db export.");
  const { options } = tally;
  const { columns, delimiter } = header;
  const isCounted = columns.includes("count");
  if (
    needsRoles(options) &&
    !columns.includes("speaker_role") &&
    !columns.includes("speaker_code")
  ) {
    throw new Damage("it has no speaker_role column. Export that too, or take all speakers.");
  }
  let oldest = -1;

  function months(cell: string, line: number): number | undefined {
    if (!filtersByAge(options) || cell === "") return undefined;
    const age = Number(cell.replace(",", "."));
    if (!Number.isFinite(age) || age < 0)
      throw new Damage(`the age ${excerpt(cell)} is not a number.`, line);
    oldest = Math.max(oldest, age);
    return options.ageUnit === "months" ? age : age / DAYS_IN_MONTH;
  }

  function onRow(get: Cells, line: number): void {
    // R writes NA for a missing value, but a gloss of NA is a word unless it has no tokens.
    const known = (column: string): string => get(column).replace(/^(NA|NULL)$/, "");
    const speaker = tally.placedSpeaker(
      completeSpeaker(known("speaker_code"), known("speaker_role")),
      line,
    );
    if (!tally.takesAtAge(speaker, months(known("target_child_age"), line))) return;
    if (get("num_tokens") === "0") return;
    tally.setLanguages(known("language"));
    const times = isCounted ? readCount(get("count"), delimiter) : 1;
    const target = known("replacement");
    const text = target ? `${get("gloss")} [: ${target}]` : get("gloss");
    if (typeof times === "string") tally.problem(line, times);
    else if (text === "" && Number(get("num_tokens")) > 0) {
      tally.problem(line, "the row has tokens but no gloss.");
    } else tally.addOrReport(readMainTier(text), line, times);
  }

  const table = tableReader(tally, header, onRow);
  return {
    write: table.write,
    end(): void {
      table.end();
      if (options.ageUnit === undefined && oldest >= 0 && oldest <= LEAST_SURE_DAYS) {
        const cause = `its ages reach only ${oldest}, so could be days or months`;
        throw new Damage(`${cause}. Give the unit (--age-unit).`);
      }
    },
  };
}
