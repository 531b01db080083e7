// Where main stress falls, in a phonologist's words.

/** A word's heavy syllables, and the one with main stress. */
export interface Form {
  readonly heavy: readonly boolean[];
  readonly main: number;
}

/** A place in a word that has a name. */
interface Position {
  readonly name: string;
  at(length: number): number;
}

const FROM_RIGHT = ["final", "penultimate", "antepenultimate", "preantepenultimate"].map(
  (name, i): Position => ({ name, at: (length) => Math.max(0, length - 1 - i) }),
);
const FROM_LEFT = ["initial", "second-syllable", "third-syllable", "fourth-syllable"].map(
  (name, i): Position => ({ name, at: (length) => Math.min(i, length - 1) }),
);
const POSITIONS = FROM_RIGHT.flatMap((position, i) => [FROM_LEFT[i], position]);

/** Without `weighed`, no named way of weighing explains the system, and only light words are trusted. */
export function describeMainStress(forms: readonly Form[], weighed: boolean): string {
  const fixed = byLength(forms);
  if (fixed) return fixed;
  const light = forms.filter(({ heavy }) => !heavy.includes(true));
  const otherwise = light.length > 0 ? byLength(light) : undefined;
  if (!weighed || !otherwise) return "stress that varies with the word's length or weight";

  const usual = new Map(light.map(({ heavy, main }) => [heavy.length, main]));
  for (const { name, places } of ATTRACTIONS) {
    const fits = forms.every(
      ({ heavy, main }) =>
        main === (places(heavy.length).find((i) => heavy[i]) ?? usual.get(heavy.length)),
    );
    if (fits) return `${name}, else ${otherwise}`;
  }
  return `${otherwise} in light words, moved by heavy syllables`;
}

// Stress whose place depends on nothing, or on whether the syllables are odd or even in number.
function byLength(forms: readonly Form[]): string | undefined {
  const fits = (some: readonly Form[], positions: readonly Position[]): string | undefined =>
    positions.find(({ at }) => some.every(({ heavy, main }) => at(heavy.length) === main))?.name;
  const fixed = fits(forms, POSITIONS);
  if (fixed) return `${fixed} stress`;
  for (const side of [FROM_RIGHT, FROM_LEFT]) {
    const [even, odd] = [0, 1].map((parity) =>
      fits(
        forms.filter(({ heavy }) => heavy.length % 2 === parity),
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
