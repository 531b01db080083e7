import { count } from "../../format.js";
import type { Report, SystemReport, TypologyReport } from "../../report.js";
import { type Child, h, remark } from "../dom.js";
import { type Column, fold, hasTerm, searchableTable } from "../parts/table.js";
import { systemLink } from "../routes.js";

const LANGUAGES_SHOWN = 2;

/** The table of systems. */
export function systemsView({ design }: Report, { systems }: TypologyReport): HTMLElement {
  let sought: readonly string[] = [];
  const columns: Column<SystemReport>[] = [
    {
      title: "System",
      key: ({ description }) => description,
      cell({ system, description }): Child[] {
        const [pattern, analysis] = splitDescription(description);
        return [
          h("a", { href: systemLink(system), class: "wide" }, pattern),
          h("span", { class: "under" }, ` ${analysis}`),
        ];
      },
    },
    {
      title: "Languages",
      key: ({ languages }) => -(languages?.length ?? 0),
      cell: (system) => h("span", { class: "languages" }, languageList(system, sought)),
    },
    {
      title: "Grammars",
      numeric: true,
      key: (row) => row.grammars ?? 0,
      cell: (row) => count(row.grammars),
    },
    ...design.learners.map(
      ({ name }, i): Column<SystemReport> => ({
        // A long name may break after its colon and commas.
        title: name.replace(/[:,]/g, "$&\u200b"),
        numeric: true,
        key: ({ outcomes }) => outcomes[i].converged,
        cell: ({ outcomes }) => count(outcomes[i].converged),
      }),
    ),
  ];
  return h(
    "div",
    {},
    h("h2", {}, "Systems"),
    remark(
      `Under each learner: how many of its ${count(design.runs)} runs converged. `,
      "A language marked ≈ fits the system less than strictly, and does not make it attested.",
    ),
    searchableTable(columns, systems, {
      noun: "systems",
      hint: "Latin, antepenultimate, attested…",
      text: (system) =>
        [
          system.system,
          system.description,
          system.grammar,
          system.languages && (system.languages.length > 0 ? "attested" : "unattested"),
          ...languageNames(system),
        ].join(" "),
      onSearch(terms): void {
        sought = terms;
      },
    }),
  );
}

/** A description's two parts: the pattern, and the analysis that follows it in brackets. */
export function splitDescription(description: string): [pattern: string, analysis: string] {
  const [, pattern = description, analysis = ""] = /^(.*;[^(]*) \((.*)\)$/.exec(description) ?? [];
  return [pattern, analysis];
}

function languageNames({ languages, looseMatches }: SystemReport): string[] {
  const loose = looseMatches.flatMap((match) => match.languages.map((name) => `≈\u00a0${name}`));
  return [...(languages ?? []), ...loose];
}

// The language that was searched for comes first, so that a row shows why it was found.
function languageList(system: SystemReport, sought: readonly string[]): string {
  const hits = (name: string): number => sought.filter((term) => hasTerm(fold(name), term)).length;
  const names = languageNames(system).sort((a, b) => hits(b) - hits(a));
  const more = names.length - LANGUAGES_SHOWN;
  return names.slice(0, LANGUAGES_SHOWN).join("; ") + (more > 0 ? ` and ${more} more` : "");
}
