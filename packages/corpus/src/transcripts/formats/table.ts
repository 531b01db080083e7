// A table of words or of utterances: a frequency list, a childes-db export, or a spreadsheet.
import { InputError } from "@ictus/core";
import { readCount } from "@ictus/core/internal/tables";
import { Damage, excerpt } from "../damage.js";
import { filtersByAge, TableAges } from "../selection/age.js";
import { ANYONE, completeSpeaker, needsRoles } from "../selection/speakers.js";
import type { Tally } from "../tally.js";
import { readProse } from "../words/text-words.js";
import { readMainTier } from "./main-tier.js";
import type { Reader } from "./reader.js";
import { TableDetails } from "./table-details.js";
import { findSpeechColumns, isExport, speakerCode, speechLayout } from "./table-layout.js";
import { type Cells, tableReader } from "./table-rows.js";

/** The result of `read`, or the message of the input error that it throws. */
function orCause<T>(read: () => T): T | string {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Reads a table. Its words may have CHAT's marks. */
export function reader(tally: Tally, head: string): Reader {
  const { options } = tally;
  const layout = speechLayout(head, options);
  const needsAges = filtersByAge(options);
  let columns = orCause(() => findSpeechColumns(layout, options, needsAges || tally.isDetailed));
  if (typeof columns === "string" && tally.isDetailed && !needsAges) {
    tally.ageDoubt = columns;
    columns = orCause(() => findSpeechColumns(layout, options, false));
  }
  if (typeof columns === "string") throw new Damage(columns);
  const { text, isProse, count, speaker, role, age, language } = columns;
  const hasSpeakers = speaker !== undefined || role !== undefined;
  if (isExport(layout) && !hasSpeakers && needsRoles(options)) {
    throw new Damage("it has no speaker_role column. Export that too, or take all speakers.");
  }
  // In a corpus that Ictus saved, ages are months and the speakers have already been chosen.
  const isSaved = ["rimes", "stress", "codas"].every((name) => layout.columns.includes(name));
  const ages = new TableAges(age ?? "", isSaved ? "months" : options.ageUnit);
  const details = tally.isDetailed
    ? new TableDetails(layout.columns, Object.values(columns), isExport(layout))
    : undefined;
  let [rows, sum] = [0, 0];

  function onRow(get: Cells, line: number): void {
    // R writes NA for a missing value, but a gloss of NA is a word unless it has no tokens.
    const known = (column: string = "\n"): string => get(column).replace(/^(NA|NULL)$/, "");
    const turns =
      hasSpeakers && !isSaved
        ? tally.placedSpeaker(completeSpeaker(speakerCode(known(speaker)), known(role)), line)
        : tally.speaker({ ...ANYONE, code: known(speaker) });
    const months = ages.inMonths(known(age), line);
    if (!tally.takesIn(turns, { ...details?.session(known), months })) return;
    if (get("num_tokens") === "0") return;
    tally.setLanguages(known(language));
    const times =
      count === undefined
        ? 1
        : orCause(() => readCount(get(count), layout.delimiter, options.thousands));
    const [said, target] = [get(text), known("replacement")];
    if (typeof times === "string") tally.problem(line, times);
    else if (said === "" && (count !== undefined || Number(get("num_tokens")) > 0)) {
      tally.problem(line, "the row has a count but no word.");
    } else if (count && rows > 1 && times === sum && /^(grand )?(total|sum):?$/i.test(said)) {
      tally.problem(
        line,
        `${excerpt(said)} is the sum of the rows above, not a word. Delete the row.`,
      );
    } else {
      rows++;
      sum += times;
      const items = isProse
        ? readProse(said)
        : readMainTier(target ? `${said} [: ${target}]` : said);
      const tagged = typeof items === "string" ? undefined : details?.tag(known, items);
      if (tagged) tally.noteTags(tagged.areAligned);
      tally.addOrReport(tagged?.items ?? items, line, times);
    }
  }

  const table = tableReader(tally, layout, onRow);
  return {
    write: table.write,
    end(): void {
      table.end();
      const unit = ages.unit();
      if (!(unit instanceof Damage)) tally.ageUnit = unit;
      else if (needsAges) throw unit;
      else {
        // The words are still good, and what is not sure is unknown.
        tally.ageDoubt = unit.message;
        tally.uses?.forgetAges();
      }
    },
  };
}
