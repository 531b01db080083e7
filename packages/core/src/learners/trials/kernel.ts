// The loop that all naive learners share: draw a grammar and a word, look up whether they match,
// update. It is written out as WebAssembly SIMD for the theory's number of parameters, so that a
// run's state stays in registers.
import type { GrammarSpace } from "../../theory/space.js";
import { ACTIVE_AT, COLUMNS_AT, CONSTANTS, constantAt, fieldAt, MASKS_AT } from "./layout.js";
import { fieldsOf, type TrialRule, updatePair } from "./rules.js";
import { abs, and, get, less, op, or, set, shuffle, signs, type Wat, xor } from "./wat.js";

/** The functions of a compiled kernel. */
export interface Kernel {
  /**
   * Runs trials, and says how many are left. It stops early when an open parameter passes the
   * threshold, or (with the count negated) when it keeps drawing illegal grammars.
   */
  run(trials: number, columns: number): number;
  /** Updates for one trial that was made elsewhere, and says if a threshold was passed. */
  apply(code: number, matched: number): number;
}

const MAX_REDRAWS = 64;
const GENERATOR = ["a", "b", "c", "count"];

/** The kernel's source, in the WebAssembly text format. */
export function kernelSource(space: GrammarSpace, rule: TrialRule): string {
  const pairs = range(Math.ceil(space.size / 2));
  const state = [
    ...GENERATOR.map((name, i) => ({ name, at: 16 * i })),
    ...fieldsOf(rule).flatMap((f) => pairs.map((k) => ({ name: f + k, at: fieldAt(f) + 16 * k }))),
  ];
  const constants = CONSTANTS.map((name) => ({ name, at: constantAt(name) }));
  const vectors = [
    ...[...state, ...constants].map(({ name }) => name),
    ...["random", "miss", "missSigns", "vote", "due", "dueOn", "dueOff"],
    ...pairs.map((k) => `on${k}`),
  ];
  const body = (...steps: Wat[]): Wat =>
    [
      ...vectors.map((name) => `(local $${name} v128)`),
      "(local $active i32) (local $column i32) (local $redraws i32) (local $point i64)",
      ...[...state, ...constants].map(({ name, at }) => set(name, op("v128.load", at))),
      ...steps,
      ...state.map(({ name, at }) => op("v128.store", at, get(name))),
    ].join("\n");

  const findActive = set("active", op(`i32.load16_u offset=${ACTIVE_AT}`, shl(get("code"), 1)));
  const open = (k: number): Wat => op("v128.load", fieldAt("open") + 16 * k);
  const learning = (k: number): Wat | undefined =>
    rule.commits ? open(k) : space.hasParents ? laneMask(get("active"), k) : undefined;
  const update = [
    set("miss", op("i32x4.splat", op("i32.sub", get("matched"), 1))),
    set("missSigns", signs(get("miss"))),
    ...pairs.flatMap((k) => updatePair(rule, k, learning(k))),
  ];
  const beyond = (k: number): Wat => and(open(k), less(get("threshold"), abs(get(`belief${k}`))));
  const passed = op(
    "v128.any_true",
    pairs.map(beyond).reduce((a, b) => or(a, b)),
  );

  const redraw = `(if (i32.eqz ${get("active")}) (then
    ${set("redraws", op("i32.add", get("redraws"), 1))}
    (br_if $trial ${op("i32.lt_u", get("redraws"), MAX_REDRAWS)})
    ${set("trials", op("i32.sub", 0, get("trials")))}
    (br $done)))
    ${set("redraws", op("i32.const 0"))}`;
  const trial = [
    `(br_if $done (i32.eqz ${get("trials")}))`,
    ...drawGrammarAndWord(space.size),
    space.hasParents || space.hasIllegal ? findActive : "",
    space.hasIllegal ? redraw : "",
    ...lookUp(),
    ...update,
    set("trials", op("i32.sub", get("trials"), 1)),
    rule.commits ? `(br_if $done ${passed})` : "",
  ];

  return `(module (import "host" "memory" (memory 1))
    (func (export "run") (param $trials i32) (param $columns i32) (result i32)
      (local $code i32) (local $matched i32)
      ${body(`(block $done (loop $trial ${trial.join("\n")} (br $trial)))`)}
      ${get("trials")})
    (func (export "apply") (param $code i32) (param $matched i32) (result i32)
      ${body(findActive, ...pairs.map((k) => set(`on${k}`, laneMask(get("code"), k))), ...update)}
      ${passed}))`;
}

// Each parameter gets 32 random bits of its own, and the lane after the last draws the word.
function drawGrammarAndWord(size: number): Wat[] {
  const random = get("random");
  const steps: Wat[] = [];
  const nibbles: Wat[] = [];
  for (const quad of range(Math.floor(size / 4) + 1)) {
    steps.push(...nextRandom());
    const halves = [random, shuffle([2, 3, 2, 3], random, random)];
    const masks = [2 * quad, 2 * quad + 1].flatMap((k, half) => {
      if (2 * k >= size) return [];
      const point = op("f64x2.convert_low_i32x4_s", halves[half]);
      steps.push(set(`on${k}`, less(point, get(`belief${k}`))));
      return [get(`on${k}`)];
    });
    if (masks.length === 0) continue;
    const packed = shuffle([0, 2, 4, 6], masks[0], masks[1] ?? masks[0]);
    nibbles.push(shl(op("i32x4.bitmask", packed), 4 * quad));
  }
  const bits = nibbles.reduce((a, b) => op("i32.or", a, b));
  const lane = op("i64.extend_i32_u", op(`i32x4.extract_lane ${size % 4}`, random));
  return [
    ...steps,
    set("code", op("i32.and", bits, 2 ** size - 1)),
    set("point", op("i64.mul", lane, op("i64.extend_i32_u", get("columns")))),
  ];
}

// The point's high half picks a column of the alias table, and its low half one of two sets.
function lookUp(): Wat[] {
  const cell = (i: number): Wat => op(`i32.load offset=${COLUMNS_AT + 4 * i}`, get("column"));
  const isOwn = op("i32.lt_u", op("i32.wrap_i64", get("point")), cell(0));
  const grammarSet = op("select", cell(1), cell(2), isOwn);
  const bits = op("i32.load", op("i32.add", grammarSet, shl(op("i32.shr_u", get("code"), 5), 2)));
  return [
    set("column", shl(op("i32.wrap_i64", op("i64.shr_u", get("point"), "(i64.const 32)")), 4)),
    set("matched", op("i32.and", op("i32.shr_u", bits, get("code")), 1)),
  ];
}

// sfc32, as in `Random`, on four independent lanes.
function nextRandom(): Wat[] {
  const [a, b, c, count] = GENERATOR.map(get);
  const plus = (x: Wat, y: Wat): Wat => op("i32x4.add", x, y);
  return [
    set("random", plus(plus(a, b), count)),
    set("count", plus(count, "(v128.const i32x4 1 1 1 1)")),
    set("a", xor(b, op("i32x4.shr_u", b, 9))),
    set("b", plus(c, op("i32x4.shl", c, 3))),
    set("c", plus(or(op("i32x4.shl", c, 21), op("i32x4.shr_u", c, 11)), get("random"))),
  ];
}

function laneMask(bits: Wat, k: number): Wat {
  return op(`v128.load offset=${MASKS_AT}`, shl(op("i32.and", op("i32.shr_u", bits, 2 * k), 3), 4));
}

function shl(value: Wat, bits: number): Wat {
  return op("i32.shl", value, bits);
}

function range(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}
