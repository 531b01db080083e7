// Descriptions are read off the contours, so they are true of every grammar of the system and
// need nothing from a user's theory. The theory's own analysis of the simplest grammar follows.
import type { Contour, Grammar, Rime, Theory, Word } from "@ictus/core";

interface Form {
  readonly word: Word;
  readonly contour: Contour;
  /** The syllable with main stress. */
  readonly main: number;
}

/** A place in a word that has a name. */
interface Position {
  readonly name: string;
  at(length: number): number;
}

interface Weight {
  readonly name: string;
  isHeavy(rime: Rime): boolean;
}

const FROM_RIGHT = ["final", "penultimate", "antepenultimate", "preantepenultimate"].map(
  (name, i): Position => ({ name, at: (length) => Math.max(0, length - 1 - i) }),
);
const FROM_LEFT = ["initial", "second-syllable", "third-syllable", "fourth-syllable"].map(
  (name, i): Position => ({ name, at: (length) => Math.min(i, length - 1) }),
);
const POSITIONS = FROM_RIGHT.flatMap((position, i) => [FROM_LEFT[i], position]);

/** The ways of weighing syllables that have a name, simplest first. */
export const WEIGHTS: readonly Weight[] = [
  { name: "weight-insensitive", isHeavy: () => false },
  { name: "VV heavy", isHeavy: ({ long }) => long },
  { name: "VV and VC heavy", isHeavy: ({ long, coda }) => long || coda > 0 },
  { name: "VC heavy", isHeavy: ({ coda }) => coda > 0 },
];

/** Says what a stress system does, as a phonologist would. */
export function describeSystem(
  theory: Theory,
  grammar: Grammar,
  words: readonly Word[],
  contours: readonly (Contour | null)[],
): string {
  const forms = words.flatMap((word, w): Form[] => {
    const contour = contours[w];
    return contour === null ? [] : [{ word, contour, main: contour.indexOf("1") }];
  });
  if (forms.length === 0) return "parses no word";
  const weight = WEIGHTS.find((each) => decidesContours(each, words, contours));
  const oneMain = forms.every(({ contour, main }) => main >= 0 && !contour.includes("1", main + 1));
  const several = forms.some(({ contour }) => /1.*1/.test(contour));
  const secondary = forms.some(({ contour }) => contour.includes("2"));
  const analysis = theory.describe?.(grammar);
  const pattern = [
    oneMain ? mainStress(forms, weight) : several ? "several stresses" : "some words unstressed",
    weight?.name ?? "three weights",
    theory.detail === "full" && `${secondary ? "with" : "no"} secondary stress`,
    forms.length < words.length && "some words have no parse",
  ];
  return pattern.filter(Boolean).join("; ") + (analysis ? ` (${analysis})` : "");
}

/** Whether words that weigh the same always have the same contour. */
export function decidesContours(
  { isHeavy }: Weight,
  words: readonly Word[],
  contours: readonly (Contour | null)[],
): boolean {
  const seen = new Map<number, Contour | null>();
  return words.every((word, w) => {
    const key = word.reduce((bits, rime) => 2 * bits + Number(isHeavy(rime)), 1);
    if (!seen.has(key)) seen.set(key, contours[w]);
    return seen.get(key) === contours[w];
  });
}

function mainStress(forms: readonly Form[], weight: Weight | undefined): string {
  const fixed = byLength(forms);
  if (fixed) return fixed;
  const light = forms.filter(({ word }) => word.every(({ long, coda }) => !long && coda === 0));
  const otherwise = light.length > 0 ? byLength(light) : undefined;
  if (!weight || !otherwise) return "stress that varies with the word's length or weight";

  const usual = new Map(light.map(({ word, main }) => [word.length, main]));
  for (const { name, places } of ATTRACTIONS) {
    const fits = forms.every(
      ({ word, main }) =>
        main ===
        (places(word.length).find((i) => weight.isHeavy(word[i])) ?? usual.get(word.length)),
    );
    if (fits) return `${name}, else ${otherwise}`;
  }
  return `${otherwise} in light words, moved by heavy syllables`;
}

// Stress whose place depends on nothing, or on whether the syllables are odd or even in number.
function byLength(forms: readonly Form[]): string | undefined {
  const fits = (some: readonly Form[], positions: readonly Position[]): string | undefined =>
    positions.find(({ at }) => some.every(({ word, main }) => at(word.length) === main))?.name;
  const fixed = fits(forms, POSITIONS);
  if (fixed) return `${fixed} stress`;
  for (const side of [FROM_RIGHT, FROM_LEFT]) {
    const [even, odd] = [0, 1].map((parity) =>
      fits(
        forms.filter(({ word }) => word.length % 2 === parity),
        side,
      ),
    );
    if (even && odd) return `${even} (even length) or ${odd} (odd) stress`;
  }
  return undefined;
}

/** The places that draw stress to a heavy syllable, best first. */
interface Attraction {
  readonly name: string;
  places(length: number): number[];
}

const ATTRACTIONS: readonly Attraction[] = [
  ...POSITIONS.map((position) => [position]),
  ...[FROM_RIGHT, FROM_LEFT].flatMap(([a, b, c]) => [
    [a, b],
    [b, c],
  ]),
]
  .map(
    (positions): Attraction => ({
      name: `${positions.map(({ name }) => name).join(" or ")} stress if heavy`,
      places: (length) => positions.map(({ at }) => at(length)),
    }),
  )
  .concat(
    ["leftmost", "rightmost"].flatMap((side) =>
      ["", "non-initial ", "non-final "].map(
        (but): Attraction => ({
          name: `stress on the ${side} ${but}heavy`,
          places(length: number): number[] {
            const all = Array.from({ length }, (_, i) => i);
            const some = all.slice(
              but === "non-initial " ? 1 : 0,
              but === "non-final " ? -1 : length,
            );
            return side === "leftmost" ? some : some.reverse();
          },
        }),
      ),
    ),
  );
