// The steps of metrical structure that the built-in parametric theories share.
import type { Foot } from "../words/structure.js";
import type { Word } from "../words/word.js";

/** The syllables that feet are built over, and the one set aside. */
export interface Domain {
  readonly first: number;
  readonly last: number;
  readonly extrametrical: number | undefined;
}

/** A long vowel is heavy; a closed syllable is too if codas count. */
export function weigh(word: Word, heavyCoda: boolean): boolean[] {
  return word.map(({ long, coda }) => long || (heavyCoda && coda > 0));
}

/** Sets aside the syllable at one edge, if asked. */
export function footingDomain(length: number, excluded: boolean, left: boolean): Domain {
  if (!excluded) return { first: 0, last: length - 1, extrametrical: undefined };
  return left
    ? { first: 1, last: length - 1, extrametrical: 0 }
    : { first: 0, last: length - 2, extrametrical: length - 1 };
}

/**
 * Covers the domain with feet, starting at one edge. A foot that began at `from` takes the
 * syllable `next` for as long as `takes` agrees. The feet come back from left to right.
 */
export function buildFeet(
  { first, last }: Domain,
  fromLeft: boolean,
  leftHeaded: boolean,
  takes: (from: number, next: number) => boolean,
): Foot[] {
  const step = fromLeft ? 1 : -1;
  const end = fromLeft ? last + 1 : first - 1;
  const feet: Foot[] = [];
  for (let from = fromLeft ? first : last; from !== end; ) {
    let to = from;
    while (to + step !== end && takes(from, to + step)) to += step;
    const left = fromLeft ? from : to;
    const right = fromLeft ? to : from;
    feet.push({ first: left, last: right, head: leftHeaded ? left : right });
    from = to + step;
  }
  return fromLeft ? feet : feet.reverse();
}

/** A contour with `digit` on every head, and main stress on the syllable `main`, if any. */
export function stressHeads(
  length: number,
  feet: readonly Foot[],
  digit: string,
  main: number = -1,
): string {
  let contour = "";
  for (let i = 0, foot = 0; i < length; i++) {
    const isHead = foot < feet.length && feet[foot].head === i;
    if (isHead) foot++;
    contour += i === main ? "1" : isHead ? digit : "0";
  }
  return contour;
}
