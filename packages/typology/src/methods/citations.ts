// The works behind what Ictus has built in.
import { TABLES } from "@ictus/corpora";

const GLA = ["Boersma 1997", "Jarosz 2013"];
const PEARL = ["Pearl 2011"];

// By a theory's or a learner's name. Those with none are Ictus's own.
const WORKS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    "dresher-kaye": ["Dresher & Kaye 1990", "Jarosz & Nazarov 2019"],
    "halle-vergnaud": ["Halle & Vergnaud 1987", ...PEARL],
    hayes: ["Hayes 1995", "Pearl, Ho & Detrano 2014"],
    "tesar-smolensky": ["Tesar & Smolensky 2000"],
    gordon: ["Gordon 2002"],
    grid: ["Gordon 2002"],
    npl: ["Yang 2002", "Jarosz & Nazarov 2019"],
    edpl: ["Nazarov & Jarosz 2017"],
    "dk-cues": ["Dresher & Kaye 1990"],
    "pearl-np": PEARL,
    "pearl-bayes": PEARL,
    "pearl-cues": PEARL,
    "pearl-parsing": PEARL,
    rip: GLA,
    rrip: GLA,
    eip: GLA,
    edl: ["Jarosz 2015"],
    maxent: ["Prickett & Pater 2022"],
  }),
);

/** The works to cite for a theory, or for a learner with its settings. */
export function worksBehind(name: string): readonly string[] {
  return WORKS.get(name.split(":")[0]) ?? [];
}

/** The credit that a bundled table gives a source, found by how it starts. */
export function knownCredit(start: string): string | undefined {
  return TABLES.flatMap(({ credits }) => credits).find((credit) => credit.startsWith(`${start} `));
}
