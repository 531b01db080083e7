// The loop of the naive learners (see ../naive-rules.ts), as WebAssembly SIMD for the theory's
// number of switches. Each trial must wait for the one before, so several runs take turns, and the
// processor works on one while another waits.
import compile from "watr/compile";
import type { GrammarSpace } from "../../space.js";
import { RUN, TABLES } from "./layout.js";
import { drawTrial } from "./sampling.js";
import { type TrialRule, updateRun } from "./updating.js";
import { add, get, load, op, set, store, when } from "./wat.js";

/** The functions of a compiled kernel. Runs go by their addresses. */
export interface Kernel {
  /** Makes all the trials left in a ring of runs, starting after `previous`. */
  run(previous: number): void;
  /** Updates a run for one trial that was made elsewhere. */
  apply(run: number, code: number, matched: number): void;
}

/** What a kernel calls on. */
export type Host = {
  readonly memory: WebAssembly.Memory;
  drawLegal(run: number): number;
  update(run: number, due: number, code: number, matched: number): void;
  passed(run: number): void;
};

export function compileKernel(space: GrammarSpace, rule: TrialRule, host: Host): Kernel {
  const declare = (kind: string, type: string, names: string): string =>
    names.replace(/\w+/g, (name) => `(${kind} $${name} ${type})`);
  const locals = [
    declare("local", "i32", "up due row column redraws left"),
    declare("local", "i64", "point"),
    declare("local", "v128", "a b c count ones random counter full"),
  ].join(" ");
  const [run, previous] = [get("run"), get("previous")];
  const turn = op(
    "loop $turn",
    set("run", load("i32", previous, RUN.next)),
    ...drawTrial(space),
    ...updateRun(space, rule),
    set("left", add(load("i32", run, RUN.left), -1)),
    store("i32", run, RUN.left, get("left")),
    when(get("left"), set("previous", run), op("br $turn")),
    // This run is done, and leaves the ring.
    store("i32", previous, RUN.next, load("i32", run, RUN.next)),
    op("br_if $turn", op("i32.ne", run, previous)),
  );
  const source = `(module
    (import "host" "memory" (memory 1))
    (import "host" "drawLegal" (func $drawLegal (param i32) (result i32)))
    (import "host" "update" (func $update (param i32 i32 i32 i32)))
    (import "host" "passed" (func $passed (param i32)))
    (func (export "run") ${declare("param", "i32", "previous")}
      ${declare("local", "i32", "run code matched")} ${locals}
      ${set("ones", load("v128", 0, TABLES.ones))}
      ${turn})
    (func (export "apply") ${declare("param", "i32", "run code matched")} ${locals}
      ${updateRun(space, rule).join(" ")}))`;
  const module = new WebAssembly.Module(compile(source) as BufferSource);
  return new WebAssembly.Instance(module, { host }).exports as unknown as Kernel;
}
