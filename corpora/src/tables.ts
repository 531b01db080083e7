/** One corpus within a recipe, and which of its speech is taken. */
export interface RecipePart {
  /** Its folder, within the folder of downloads. */
  readonly path: string;
  /** Leaves out speakers with these codes. */
  readonly excludeSpeakers?: readonly string[];
  /** Leaves out files with one of these texts in a header comment. */
  readonly skipComments?: readonly string[];
}

/** A table of word shapes that comes with Ictus, and the recipe that rebuilds it. */
export interface BundledTable {
  readonly name: string;
  readonly description: string;
  /** The CSV file. */
  readonly url: URL;
  readonly parts: readonly RecipePart[];
  /** What the recipe leaves out, and why. */
  readonly leavesOut: readonly string[];
  /** The sources to cite, with their terms. */
  readonly credits: readonly string[];
}

const CHILDES = "CHILDES (MacWhinney 2000), CC BY-NC-SA 3.0 and the TalkBank ground rules";
const BERNSTEIN = "Bernstein corpus (Bernstein Ratner 1984)";
const CMUDICT = "CMU Pronouncing Dictionary 0.7a (Carnegie Mellon University), BSD-style licence";
const UNPRONOUNCED = "words with no pronunciation, or with no vowel";

function table(recipe: Omit<BundledTable, "url">): BundledTable {
  return { ...recipe, url: new URL(`../data/${recipe.name}.csv`, import.meta.url) };
}

/** The bundled tables of word shapes. */
export const TABLES: readonly BundledTable[] = [
  table({
    name: "english-child-directed",
    description: "American English spoken to children under two",
    parts: [
      { path: "childes/brent", skipComments: ["done through ASR"] },
      { path: "childes/bernstein/Children" },
    ],
    leavesOut: [
      "the speech of children",
      "the 33 Brent files that say they are unchecked speech recognition",
      UNPRONOUNCED,
    ],
    credits: ["Brent corpus (Brent & Siskind 2001)", BERNSTEIN, CHILDES, CMUDICT],
  }),
  table({
    name: "english-adult-directed",
    description: "British and American English spoken between adults",
    parts: [
      { path: "cabnc", excludeSpeakers: ["PS01G", "PS031", "PS032"] },
      { path: "childes/bernstein/Interview" },
    ],
    leavesOut: [
      "the speech of children, among them CABNC's PS01G, PS031 and PS032, whose roles do not say so",
      UNPRONOUNCED,
    ],
    credits: [
      "CABNC (github.com/saulalbert/CABNC, commit 0a28a11), CC BY 3.0",
      BERNSTEIN,
      CHILDES,
      CMUDICT,
    ],
  }),
];
