// A limited-memory quasi-Newton method for variables of at least 0: L-BFGS on the variables that
// are free to move, with each step projected back onto the bounds.

/** A function's value at `x`. It writes its gradient there into `gradient`. */
export type Objective = (x: Float64Array, gradient: Float64Array) => number;

const MEMORY = 10;
const MAX_STEPS = 2000;
// It stops when no slope, or no gain relative to the value, is larger than these.
const SLOPE = 1e-5;
const GAIN = 2e-9;

function dot(a: Float64Array, b: Float64Array): number {
  return a.reduce((sum, value, i) => sum + value * b[i], 0);
}

/** A local minimum near `start`. */
export function minimise(objective: Objective, start: Float64Array): Float64Array {
  let [x, gradient] = [start, new Float64Array(start.length)];
  let value = objective(x, gradient);
  let history: { moved: Float64Array; turned: Float64Array }[] = [];
  for (let step = 0; step < MAX_STEPS; step++) {
    const free = (vector: Float64Array): Float64Array =>
      vector.map((v, i) => (x[i] > 0 || gradient[i] < 0 ? v : 0));
    const slope = free(gradient);
    if (slope.every((each) => Math.abs(each) <= SLOPE)) break;
    const direction = newtonStep(
      slope,
      history.map(({ moved, turned }) => ({ moved: free(moved), turned: free(turned) })),
    );

    // The step is halved until it gains a fair part of what the slope promises (Armijo's rule).
    const nextGradient = new Float64Array(x.length);
    let [next, nextValue, length] = [x, value, 2];
    do {
      length /= 2;
      next = x.map((at, i) => Math.max(0, at - length * direction[i]));
      nextValue = objective(next, nextGradient);
    } while (
      length > 1e-10 &&
      !(
        nextValue <=
        value +
          1e-4 *
            Math.min(
              0,
              dot(
                gradient,
                next.map((at, i) => at - x[i]),
              ),
            )
      )
    );

    const hasStalled = !(value - nextValue > GAIN * Math.max(1, Math.abs(value)));
    if (hasStalled && history.length === 0) break;
    const change = {
      moved: next.map((at, i) => at - x[i]),
      turned: nextGradient.map((g, i) => g - gradient[i]),
    };
    history = hasStalled ? [] : [...history, change].slice(-MEMORY);
    if (nextValue < value) [x, gradient, value] = [next, nextGradient, nextValue];
  }
  return x;
}

// The two-loop recursion of Nocedal (1980). With no history, it is a step of length 1 down the slope.
function newtonStep(
  slope: Float64Array,
  all: readonly { moved: Float64Array; turned: Float64Array }[],
): Float64Array {
  const history = all.filter(
    ({ moved, turned }) => dot(moved, turned) > 1e-12 * dot(turned, turned),
  );
  let step = slope;
  const shares = history.toReversed().map(({ moved, turned }) => {
    const share = dot(moved, step) / dot(moved, turned);
    step = step.map((value, i) => value - share * turned[i]);
    return share;
  });
  const last = history.at(-1);
  const scale = last
    ? dot(last.moved, last.turned) / dot(last.turned, last.turned)
    : 1 / Math.sqrt(dot(slope, slope));
  step = step.map((value) => value * scale);
  for (const { moved, turned } of history) {
    const share = Number(shares.pop()) - dot(turned, step) / dot(moved, turned);
    step = step.map((value, i) => value + share * moved[i]);
  }
  return step;
}
