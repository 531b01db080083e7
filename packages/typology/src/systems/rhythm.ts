// The rhythm of light words, read off their contours: its direction, period, edges and clashes.
import type { Contour } from "@ictus/core";
import { listed, range } from "@ictus/core/internal";

interface Rhythm {
  readonly text: string;
  /** Whether a syllable is stressed, in a word of some length. */
  stresses(at: number, length: number): boolean;
}

const FROM_EDGE = {
  left: ["the first", "the second", "the third", "the fourth"],
  right: ["the last", "the penult", "the antepenult", "the preantepenult"],
};
const PERIODS = ["", "every syllable", "every second syllable", "every third syllable"];
const MARGINS = ["", "syllable", "two syllables", "three syllables"];

type Side = keyof typeof FROM_EDGE;

const distance = (side: Side, at: number, length: number): number =>
  side === "left" ? at : length - 1 - at;

// One stress at each edge, with nothing between.
function dual(near: Side, far: Side): Rhythm[] {
  return range(3).flatMap((fixed) =>
    range(3).flatMap((other) =>
      [false, true].map(
        (avoidsClash): Rhythm => ({
          text: `${FROM_EDGE[near][fixed]} and ${FROM_EDGE[far][other]} are stressed${avoidsClash ? `, ${FROM_EDGE[far][other]} only if clear of a clash` : ""}`,
          stresses(at, length) {
            const here = distance(near, at, length);
            return (
              here === fixed ||
              (distance(far, at, length) === other && here > fixed + Number(avoidsClash))
            );
          },
        }),
      ),
    ),
  );
}

// Beats from one edge, which may stop short of the other, or meet a fixed stress there.
function alternating(near: Side, far: Side, period: number, start: number): Rhythm[] {
  const text = `beats on ${PERIODS[period]} from the ${near}, starting with ${FROM_EDGE[near][start]}`;
  const isBeat = (at: number, length: number, margin: number): boolean => {
    const here = distance(near, at, length) - start;
    return here >= 0 && here % period === 0 && distance(far, at, length) >= margin;
  };
  const stopping = range(4).flatMap((margin) =>
    [false, true].map(
      (firstStays): Rhythm => ({
        text:
          margin === 0
            ? text
            : `${text}, ${firstStays ? "and no further one" : "never"} on the ${far === "left" ? "first" : "last"} ${MARGINS[margin]}`,
        stresses: (at, length) =>
          isBeat(at, length, firstStays && distance(near, at, length) === start ? 0 : margin),
      }),
    ),
  );
  const meeting = range(3).flatMap((fixed) =>
    range(period).map(
      (gap): Rhythm => ({
        text: `${text}, up to a fixed stress on ${FROM_EDGE[far][fixed]}, ${["with", "without", "well clear of"][gap]} a clash`,
        stresses: (at, length) =>
          distance(far, at, length) === fixed || isBeat(at, length, fixed + 1 + gap),
      }),
    ),
  );
  return [...stopping, ...meeting];
}

const SIDES = [
  ["left", "right"],
  ["right", "left"],
] as const;

// Simplest first, since a few word lengths may fit several.
const RHYTHMS: readonly Rhythm[] = [
  ...SIDES.flatMap(([near, far]) => dual(near, far)),
  ...[2, 3, 1].flatMap((period) =>
    range(4)
      .flatMap((start) => SIDES.flatMap(([near, far]) => alternating(near, far, period, start)))
      .sort((a, b) => a.text.length - b.text.length),
  ),
];

/** The rhythm of some light words, one of each length. */
export function describeRhythm(contours: readonly Contour[]): string {
  const fits = ({ stresses }: Rhythm): boolean =>
    contours.every((contour) =>
      [...contour].every((digit, at) => (digit !== "0") === stresses(at, contour.length)),
    );
  return RHYTHMS.find(fits)?.text ?? `light words are ${listed(contours)}`;
}
