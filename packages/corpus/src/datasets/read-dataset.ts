import { basename, extname } from "node:path";
import {
  type Dataset,
  type Datum,
  formatWord,
  InputError,
  reduceContour,
  type StressDetail,
} from "@ictus/core";
import { findHeader } from "@ictus/core/tables";
import { type Columns, decodeList, parseEntries } from "../dictionaries/entries.js";
import { describeUnusable, readWordList } from "../dictionaries/word-list.js";
import { readSource } from "../files.js";
import { readProfile } from "../phonology/profile.js";
import { syllabifier } from "../phonology/syllabify.js";
import { inferDetail } from "./detail.js";
import { isPearlCounts, parsePearlCounts } from "./pearl-counts.js";
import { type Provenance, parseStored, STORED_COLUMNS } from "./stored.js";

/** How to read a dataset. All but `stressDetail` are for word lists. */
export interface DatasetOptions extends Columns {
  /** The path of a profile: which vowels are long and which onsets are legal. */
  readonly profile?: string;
  /** What the source's stress marks record, in place of what it states or shows. */
  readonly stressDetail?: StressDetail;
}

/** A dataset, with what is known of its file. */
export interface DatasetFile extends Dataset {
  /** What was left out or assumed, fit to show to the user. */
  readonly notes: readonly string[];
  readonly sha256: string;
  /** How the file was made, if Ictus made it. */
  readonly provenance: Provenance;
}

interface Content {
  readonly data: readonly Datum[];
  readonly detail?: StressDetail;
  readonly notes?: readonly string[];
  readonly provenance?: Provenance;
}

/** Reads a built corpus, a shape table, Pearl's counts, or a word list in IPA or CMUdict's phones. */
export async function readDataset(
  path: string,
  options: DatasetOptions = {},
): Promise<DatasetFile> {
  const { bytes, sha256 } = await readSource(path);
  const text = decodeList(bytes, path);
  const content = readShapes(text, path, options) ?? (await readList(text, path, options));
  const notes = [...(content.notes ?? [])];
  for (const [name, value] of content.provenance ?? []) {
    if (name === "incomplete") notes.push(`${path}: it was built without ${value}.`);
  }
  if (content.data.length === 0) throw InputError.at(path, undefined, "the file has no words.");
  const contours = content.data.map(({ contour }) => contour);
  const own = content.detail ?? inferDetail(contours);
  const detail = options.stressDetail ?? own;
  if (own === "binary" && detail !== own) {
    throw InputError.at(path, undefined, "these data do not tell main from secondary stress.");
  }
  if (!options.stressDetail && !content.detail && detail === "main") {
    const marked = contours.filter((contour) => contour.includes("2")).length;
    notes.push(
      `${path}: ${marked === 0 ? "no" : `only ${marked} of ${contours.length}`} words mark ` +
        "secondary stress, so main stress alone is read. If unmarked syllables are truly " +
        "unstressed, add --stress-detail full.",
    );
  }
  const data = content.data.map((d) => ({ ...d, contour: reduceContour(d.contour, detail) }));
  const name = basename(path, extname(path));
  return { name, detail, data, notes, sha256, provenance: content.provenance ?? [] };
}

function readShapes(text: string, path: string, options: DatasetOptions): Content | undefined {
  if (options.ipaColumn !== undefined) return undefined;
  const isStored = findHeader(text.slice(0, 100_000).replace(/\r\n?/g, "\n"), STORED_COLUMNS);
  if (!isStored && !isPearlCounts(text)) return undefined;
  if (
    options.profile ??
    options.wordColumn ??
    options.stressColumn ??
    (!isStored && options.countColumn)
  ) {
    const cause =
      "these words are already in rimes. --profile and the column options are for lists.";
    throw InputError.at(path, undefined, cause);
  }
  return isStored
    ? parseStored(text, path, options.countColumn)
    : { data: parsePearlCounts(text, path), detail: "binary" };
}

async function readList(text: string, path: string, options: DatasetOptions): Promise<Content> {
  if (/^(@Begin|\*[A-Z]{3}:\t|<CHAT )/m.test(text.slice(0, 5000))) {
    const cause = "this is a transcript. Make a corpus of it first, with ictus corpus build.";
    throw InputError.at(path, undefined, cause);
  }
  const list = parseEntries(text, path, options);
  const { changes } = await readProfile(options.profile, list.notation);
  const { entries, unusable, profile } = readWordList(list, path, changes, options.stressFrom);
  const syllabify = syllabifier(profile, list.notation);
  const left = [...unusable];
  const seen = new Set<string>();
  const words = new Map<string, Datum>();
  for (const entry of entries) {
    const spelling = entry.spelling.normalize("NFC");
    const found = syllabify(entry.phones);
    // Counts say how often each variant is heard. Without them, a word would count twice.
    if (entry.count === undefined && seen.has(spelling)) {
      left.push({ entry, cause: "a later variant of a word" });
    } else if (found) {
      seen.add(spelling);
      const { word, contour } = found;
      // A word that is listed twice with one pronunciation is still one type.
      const key = `${spelling} ${formatWord(word)} ${contour}`;
      const tokens = (entry.count ?? 1) + (words.get(key)?.tokens ?? 0);
      words.set(key, { word, contour, tokens, types: 1, spelling: spelling.toLowerCase() });
    }
  }
  const data = [...words.values()];
  const notes = [...describeUnusable(left, path), ...list.notes];
  if (!data.some(({ contour }) => contour.includes("1"))) {
    const cause =
      "no word has a main stress. Expected a built corpus, a table with the columns rimes and " +
      "stress, Pearl's counts, or lines of a word and its IPA, with ˈ or a --stress-column.";
    throw new InputError(
      [...notes.slice(0, 1), InputError.at(path, undefined, cause).message].join("\n"),
    );
  }
  return { data, notes, detail: list.notation === "arpabet" ? "full" : undefined };
}
