import { type Contour, InputError } from "@ictus/core";
import { count } from "@ictus/core/internal";
import { type StressDescription, type StressPattern, settled } from "../language.js";

/** A step of an acceptor over one syllable. */
export interface Transition {
  readonly from: number;
  readonly to: number;
  /** 0 for the lightest. */
  readonly weight: number;
  /** A digit of a contour: 1 main stress, 2 secondary, 0 none. */
  readonly stress: string;
}

/** A finite-state acceptor of stressed words. It may be nondeterministic. */
export interface Acceptor {
  readonly starts: readonly number[];
  readonly transitions: readonly Transition[];
  readonly finals: readonly number[];
}

const MAX_CONTOURS = 5000;

/** Describes a language by an acceptor, whose contours record stress at `detail`. */
export function describeByAcceptor(
  acceptor: Acceptor,
  detail: "full" | "main",
  name?: string,
): StressDescription {
  const pattern = acceptorPattern(acceptor, detail);
  // Stress is lexical where any syllable of a long word may bear the main stress.
  const places = new Set(
    pattern
      .contours([0, 0, 0, 0, 0])
      .filter((each) => each.split("1").length === 2)
      .map((each) => each.indexOf("1")),
  );
  return places.size === 5 ? settled("lexical") : { ...pattern, name };
}

/** Runs an acceptor on strings of weights. */
export function acceptorPattern(acceptor: Acceptor, detail: "full" | "main"): StressPattern {
  const byWeight: Transition[][] = Array.from({ length: 10 }, () => []);
  for (const transition of acceptor.transitions) byWeight[transition.weight].push(transition);
  // Weights that an acceptor lists, but treats like the one below, are no real distinction.
  const behaviours = byWeight.map((steps) =>
    [...new Set(steps.map(({ from, to, stress }) => `${from},${to},${stress}`))].sort().join(" "),
  );
  return {
    kind: "pattern",
    weights: 1 + behaviours.findLastIndex((b, w) => w === 0 || (b && b !== behaviours[w - 1])),
    detail,
    contours: (weights) =>
      run(
        acceptor,
        weights.map((weight) => byWeight[weight]),
      ),
  };
}

function run(acceptor: Acceptor, syllables: Transition[][]): Contour[] {
  // Only steps that lead on to a final state are kept, so the search meets no dead end.
  const steps: Transition[][] = [];
  let live = new Set(acceptor.finals);
  for (let i = syllables.length - 1; i >= 0; i--) {
    steps[i] = syllables[i].filter(({ to }) => live.has(to));
    live = new Set(steps[i].map(({ from }) => from));
  }
  const advance = (states: ReadonlySet<number>, i: number, digit: string): Set<number> => {
    const next = new Set<number>();
    for (const { from, to, stress } of steps[i]) {
      if (states.has(from) && stress === digit) next.add(to);
    }
    return next;
  };
  const starts = new Set(acceptor.starts);
  const contours: Contour[] = [];
  const extend = (states: ReadonlySet<number>, contour: Contour): void => {
    if (states.size === 0) return;
    if (contours.length === MAX_CONTOURS) {
      throw new InputError(
        `An acceptor passes the limit of ${count(MAX_CONTOURS)} contours for one word. Use shorter words.`,
      );
    }
    if (contour.length === steps.length) contours.push(contour);
    else for (const digit of "120") extend(advance(states, contour.length, digit), contour + digit);
  };
  extend(starts, "");
  return contours;
}
