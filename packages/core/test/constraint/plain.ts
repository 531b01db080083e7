// Constraint grammars the slow way: every candidate listed, and every constraint counted on the whole.
import { parseWord } from "../../src/index.js";

export const wordOf = (weights) =>
  parseWord([...weights].map((weight) => ({ L: "V", H: "VV", S: "VVC" })[weight]).join("."));

export const strings = (letters, length) =>
  length === 0 ? [""] : strings(letters, length - 1).flatMap((s) => [...letters].map((l) => s + l));

export const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) =>
        permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      );

function footings(from, length) {
  if (from >= length) return [[]];
  const feet = [[from, from, from]];
  if (from + 1 < length) feet.push([from, from + 1, from], [from, from + 1, from + 1]);
  return [
    ...footings(from + 1, length),
    ...feet.flatMap(([first, last, head]) =>
      footings(last + 1, length).map((rest) => [{ first, last, head }, ...rest]),
    ),
  ];
}

export function candidates(kind, weights) {
  const { length } = weights;
  if (kind === "grid") {
    return strings("012", length)
      .filter((stress) => stress.split("1").length === 2)
      .map((stress) => ({ weights, stress }));
  }
  return footings(0, length).flatMap((feet) =>
    feet.map((main) => {
      const digit = (i) => (main.head === i ? 1 : feet.some(({ head }) => head === i) ? 2 : 0);
      return { weights, feet, main, stress: [...weights].map((_, i) => digit(i)).join("") };
    }),
  );
}

const sum = (items, count) => [...items].reduce((total, item, i) => total + +count(item, i), 0);
const matches = (text, pattern) => text.match(pattern)?.length ?? 0;
const footed = ({ feet }, i) => feet.some(({ first, last }) => first <= i && i <= last);
const end = ({ weights }) => weights.length - 1;
const main = ({ stress }) => stress.indexOf("1");
const light = (c) => +(c.weights[main(c)] === "L");

const GRID = {
  AlignLeft: (c) => sum(c.stress, (s, i) => (s === "0" ? 0 : i)),
  AlignRight: (c) => sum(c.stress, (s, i) => (s === "0" ? 0 : end(c) - i)),
  AlignEdges: (c) => matches(c.stress, /^0|0$/g),
  MainLeft: (c) => matches(c.stress.split("1")[0], /2/g),
  MainRight: (c) => matches(c.stress.split("1")[1], /2/g),
  NonFinality: (c) => matches(c.stress, /[12]$/g),
  Clash: (c) => matches(c.stress, /[12](?=[12])/g),
  Lapse: (c) => matches(c.stress, /0(?=0)/g),
  ExtendedLapse: (c) => matches(c.stress, /0(?=00)/g),
  LapseLeft: (c) => matches(c.stress, /^00/g),
  LapseRight: (c) => matches(c.stress, /00$/g),
  ExtendedLapseRight: (c) => matches(c.stress, /000$/g),
  WSP: (c) => sum(c.stress, (s, i) => s === "0" && c.weights[i] !== "L"),
  MainHeavy: light,
  LightMainLeft: (c) => light(c) * main(c),
  LightMainRight: (c) => light(c) * (end(c) - main(c)),
  NonFinalMain: (c) => matches(c.stress, /1$/g),
  WSPSuperheavy: (c) => sum(c.stress, (s, i) => s === "0" && c.weights[i] === "S"),
  MainSuperheavy: (c) => +(c.weights[main(c)] !== "S"),
};

export const COUNTS = {
  grid: GRID,
  feet: {
    ...GRID,
    FootNonFin: (c) => sum(c.feet, ({ head, last }) => head === last),
    Iambic: (c) => sum(c.feet, ({ head, last }) => head !== last),
    Parse: (c) => sum(c.weights, (_, i) => !footed(c, i)),
    FtBin: (c) => sum(c.feet, ({ first, last }) => first === last && c.weights[first] === "L"),
    WordFootLeft: (c) => +!footed(c, 0),
    WordFootRight: (c) => +!footed(c, end(c)),
    MainLeft: (c) => c.main.first,
    MainRight: (c) => end(c) - c.main.last,
    AllFeetLeft: (c) => sum(c.feet, ({ first }) => first),
    AllFeetRight: (c) => sum(c.feet, ({ last }) => end(c) - last),
    NonFinal: (c) => +footed(c, end(c)),
  },
};

/** A word's candidates, each with its violations in the theory's order. */
export const tableau = (theory, weights) =>
  candidates(theory.candidates, weights).map((candidate) => ({
    ...candidate,
    marks: theory.constraints.map((name) => COUNTS[theory.candidates][name](candidate)),
  }));

function fewest(rows, cost) {
  const least = rows.reduce((low, row) => Math.min(low, cost(row)), Infinity);
  return rows.filter((row) => cost(row) < least + 1e-9);
}

export const ranked = (rows, order) =>
  order.reduce((left, c) => fewest(left, ({ marks }) => marks[c]), rows);

export const weighted = (rows, weights) =>
  fewest(rows, ({ marks }) => sum(marks, (count, c) => count * weights[c]));

/** The winners' contour, or null where they differ. */
export const contourOf = (winners) =>
  winners.every(({ stress }) => stress === winners[0].stress) ? winners[0].stress : null;

/** A language from pairs of weights and contours, with any counts. */
export const languageOf = (words) => ({
  name: "test",
  detail: "full",
  data: words.map(([weights, contour, tokens = 1]) => ({
    word: wordOf(weights),
    contour,
    tokens,
    types: 1,
  })),
});
