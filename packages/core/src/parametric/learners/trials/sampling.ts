// The first half of a trial: draw a grammar and a word, and look up whether they match.
import { MAX_SWITCHES } from "../../check.js";
import type { GrammarSpace } from "../../space.js";
import { COLUMN_BYTES, RUN, TABLES } from "./layout.js";
import {
  add,
  and,
  bitField,
  get,
  load,
  op,
  or,
  set,
  shiftLeft,
  shiftRight,
  shuffle,
  store,
  vectors,
  type Wat,
  when,
} from "./wat.js";

const GENERATOR = ["a", "b", "c", "count"];
const MAX_REDRAWS = 64;

/** Sets `code` to a legal grammar drawn from the run's beliefs, and `matched` to 1 or 0. */
export function drawTrial(space: GrammarSpace): Wat[] {
  const generator = GENERATOR.map((name, i) => ({ name, at: RUN.generator + 16 * i }));
  const draw = [
    ...generator.map(({ name, at }) => set(name, load("v128", get("run"), at))),
    ...drawGrammarAndWord(space.size),
    ...generator.map(({ name, at }) => store("v128", get("run"), at, get(name))),
  ];
  if (!space.hasIllegal) return [...draw, ...lookUp()];
  // Where legal grammars have become rare, the host draws one from the same distribution.
  const redraw = when(
    op("i32.eqz", activeBits()),
    set("redraws", add(get("redraws"), 1)),
    op("br_if $draw", op("i32.lt_u", get("redraws"), MAX_REDRAWS)),
    set("code", op("call $drawLegal", get("run"))),
  );
  return [set("redraws", 0), op("loop $draw", ...draw, redraw), ...lookUp()];
}

/** The parameters that play a part in the grammar `code`; none if it is illegal. */
export function activeBits(): Wat {
  return load("i32", shiftLeft(get("code"), 2), TABLES.active);
}

// Each parameter gets 32 random bits of its own, and the lane after the last draws the word.
function drawGrammarAndWord(size: number): Wat[] {
  const random = get("random");
  const isOn = (point: Wat, pair: number): Wat =>
    op(
      "f64x2.lt",
      op("f64x2.convert_low_i32x4_s", point),
      load("v128", get("run"), RUN.belief + 16 * pair),
    );
  const steps = vectors(size + 1, 4).flatMap((quad) => {
    if (4 * quad === size) return nextRandom();
    const low = isOn(random, 2 * quad);
    const high = isOn(shuffle([2, 3, 2, 3], random, random), 2 * quad + 1);
    const bits = op("i32x4.bitmask", shuffle([0, 2, 4, 6], low, high));
    return [...nextRandom(), set("code", or(get("code"), shiftLeft(bits, 4 * quad)))];
  });
  const lane = op("i64.extend_i32_u", op(`i32x4.extract_lane ${size % 4}`, random));
  return [
    set("code", 0),
    ...steps,
    set("code", and(get("code"), 2 ** size - 1)),
    set("point", op("i64.mul", lane, op("i64.extend_i32_u", load("i32", get("run"), RUN.columns)))),
  ];
}

// The point's high half picks a column of the alias table, and its low half one of two sets.
function lookUp(): Wat[] {
  const column = op("i32.wrap_i64", op("i64.shr_u", get("point"), "(i64.const 32)"));
  const cell = (i: number): Wat => load("i32", get("column"), 4 * i);
  const isOwn = op("i32.lt_u", op("i32.wrap_i64", get("point")), cell(0));
  const grammarSet = op("select", cell(1), cell(2), isOwn);
  const bits = load("i32", add(grammarSet, bitField(get("code"), 5, MAX_SWITCHES - 5, 2)), 0);
  return [
    set("column", add(load("i32", get("run"), RUN.columnsAt), op("i32.mul", column, COLUMN_BYTES))),
    set("matched", and(shiftRight(bits, get("code")), 1)),
  ];
}

// sfc32, as in `Random`, on four independent lanes.
function nextRandom(): Wat[] {
  const [a, b, c, count] = GENERATOR.map(get);
  const plus = (x: Wat, y: Wat): Wat => op("i32x4.add", x, y);
  const rotated = op("v128.or", op("i32x4.shl", c, 21), op("i32x4.shr_u", c, 11));
  return [
    set("random", plus(plus(a, b), count)),
    set("count", plus(count, get("ones"))),
    set("a", op("v128.xor", b, op("i32x4.shr_u", b, 9))),
    set("b", plus(c, op("i32x4.shl", c, 3))),
    set("c", plus(rotated, get("random"))),
  ];
}
