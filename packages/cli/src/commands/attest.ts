import { InputError } from "@ictus/core";
import { ATTESTATIONS } from "@ictus/corpora";
import {
  type Attestation,
  attestDatabase,
  attestingLanguages,
  type DatabaseOptions,
  enumerateSystems,
  LANGUAGE_STATUSES,
  type LanguageRow,
  loadTheory,
  type Typology,
} from "@ictus/typology";
import { type Command, Option } from "commander";
import { loadAttestation } from "../attestation.js";
import { examples, type Format, formatOption, lengthsOption, theoryOption } from "../options.js";
import { count, note, printRows } from "../output.js";
import { sheetOption, vowelPairsOption } from "../reading-options.js";

interface Flags extends DatabaseOptions {
  readonly theory: string;
  readonly lengths?: number[];
  readonly format: Format;
  readonly withSource?: boolean;
}

const COLUMNS = [
  "language",
  "family",
  "code",
  "status",
  "systems",
  "nearest",
  "misses",
  "word",
  "observed",
  "predicted",
  "note",
] as const;

const STATUS_HELP = Object.entries(LANGUAGE_STATUSES)
  .map(([status, meaning]) => `  ${status.padEnd(18)}${meaning}`)
  .join("\n");

/** Adds `ictus attest`. */
export function register(program: Command): void {
  const detail = new Option(
    "--detail <detail>",
    "whether a table of words or an acceptor file marks every stress, or main stress only",
  );
  const withSource = new Option(
    "--with-source",
    "print one JSON object: the rows, with the database's name, hash and credits",
  );
  program
    .command("attest")
    .description("find which of a theory's stress systems real languages have")
    .argument(
      "[database]",
      "the Stress Pattern Database's dump, acceptors, a table of codes or of words, or WALS " +
        "(default: the bundled result for that dump)",
    )
    .addOption(theoryOption())
    .addOption(lengthsOption())
    .option("--language-column <name>", "a table's column of languages (default: language)")
    .option("--spc-column <name>", "its column of Syllable Priority Codes (default: spc)")
    .option("--short-spc-column <name>", "and that of codes for short words, if it has one")
    .option("--shape-column <name>", "or its column of words, as shapes or in IPA (default: shape)")
    .option("--stress-column <name>", "and that of their contours (default: stress)")
    .addOption(sheetOption())
    .addOption(vowelPairsOption())
    .addOption(detail.choices(["full", "main"]))
    .addOption(formatOption())
    .addOption(withSource.conflicts("format"))
    .addHelpText("after", `\nStatuses:\n${STATUS_HELP}`)
    .addHelpText(
      "after",
      examples(
        "ictus attest --format csv > languages.csv",
        "ictus attest stress-typology-heinz-21-06-2007.txt --theory halle-vergnaud --lengths 2-7",
        "ictus attest examples/field-notes.csv",
        'ictus attest examples/stress-codes.csv --language-column Lect --spc-column "Main stress"',
        "ictus attest examples/acceptors",
      ),
    )
    .action(run);
}

async function run(database: string | undefined, flags: Flags): Promise<void> {
  const { theory, lengths, format, withSource, ...reading } = flags;
  if (database === undefined && Object.keys(reading).length > 0) {
    throw new InputError("These options say how to read a file. Name it: ictus attest FILE.");
  }
  const typology = enumerateSystems(await loadTheory(theory), lengths);
  const attestation =
    database === undefined
      ? await loadAttestation(typology)
      : await attestDatabase(typology, database, reading);
  if (!attestation) {
    const bundled = ATTESTATIONS.map(({ theory, lengths }) => `${theory} ${lengths}`).join(", ");
    throw new InputError(
      `No result is bundled for ${theory} on lengths ${typology.lengths} (only for ${bundled}). ` +
        "Name a database: ictus attest DATABASE.",
    );
  }
  const { languages, ...origin } = attestation;
  if (withSource) {
    // A language a line, so that a change shows in a diff.
    const head = JSON.stringify({ format: 1, ...origin }).slice(0, -1);
    const lines = languages.map((row) => JSON.stringify(row));
    process.stdout.write(`${head},"languages":[\n${lines.join(",\n")}\n]}\n`);
  } else {
    const shown = format === "table" ? languages.map(abridge) : languages;
    await printRows(COLUMNS, shown, format);
  }
  summarise(typology, attestation);
}

// A loose match can have hundreds of systems, which would push the other columns off the screen.
function abridge(row: LanguageRow): LanguageRow {
  const { systems } = row;
  return systems.length > 2
    ? { ...row, systems: [systems[0], `+${systems.length - 1} more`] }
    : row;
}

function summarise({ systems }: Typology, { languages, credits }: Attestation): void {
  const tally = Object.keys(LANGUAGE_STATUSES).flatMap((status) => {
    const { length } = languages.filter((row) => row.status === status);
    return length > 0 ? `${status} ${count(length)}` : [];
  });
  note(`Languages: ${tally.join(", ")}.`);
  const attested = attestingLanguages(languages).size;
  note(`Systems strictly attested: ${count(attested)} of ${count(systems.length)}.`);
  for (const credit of credits) note(credit);
}
