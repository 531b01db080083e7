import type { Evidence } from "../../evidence/evidence.js";
import type { GrammarCode, GrammarSpace } from "../../theory/space.js";
import { compileKernel, type Kernel } from "./kernel.js";
import { COLUMN_BYTES, RUN, SCALE, TABLES } from "./layout.js";
import { linearMoves, type TrialRule } from "./updating.js";
import { vectors } from "./wat.js";

/** A rule and its numbers. */
export interface TrialSettings extends TrialRule {
  /** The linear rule's rate. */
  readonly rate: number;
  /** The size that a counter must reach. */
  readonly count: number;
}

/** A run, as the machine sees it. */
export interface Tenant {
  readonly evidence: Evidence;
  readonly settings: TrialSettings;
  /** Its bytes: a view of the machine's memory while it is loaded, and a copy otherwise. */
  state: Float64Array;
  drawLegal(): GrammarCode;
  update(due: number, code: GrammarCode, matched: boolean): void;
  passed(): void;
}

const PAGE = 65_536;

/** The kernels' memory. It holds some runs of one learner, and their evidence. */
export class Machine {
  readonly #memory = new WebAssembly.Memory({ initial: 1 });
  readonly #kernels = new WeakMap<GrammarSpace, Map<string, Kernel>>();
  #kernel: Kernel | undefined;
  #words = new Uint32Array();
  #tenants: readonly Tenant[] = [];
  #columnsAt = new Map<Evidence, number>();
  #rate = Number.NaN;
  #runsAt = 0;

  /** Makes `trials[i]` trials of each run. The runs share their theory and settings. */
  run(tenants: readonly Tenant[], trials: readonly number[]): void {
    const kernel = this.#load(tenants);
    const words = this.#words;
    let [first, last] = [0, 0];
    for (let i = 0; i < tenants.length; i++) {
      if (!(trials[i] >= 1)) continue;
      const address = this.#runsAt + i * RUN.end;
      words[(address + RUN.left) >>> 2] = trials[i];
      words[(address + RUN.next) >>> 2] = first;
      first = address;
      last ||= address;
    }
    if (last === 0) return;
    words[(last + RUN.next) >>> 2] = first;
    kernel.run(last);
  }

  /** Updates a run for one trial with a given grammar. */
  apply(tenant: Tenant, code: GrammarCode, matched: boolean): void {
    this.#load([tenant]).apply(this.#runsAt, code, Number(matched));
  }

  #load(tenants: readonly Tenant[]): Kernel {
    let same = tenants.length === this.#tenants.length;
    for (let i = 0; same && i < tenants.length; i++) same = tenants[i] === this.#tenants[i];
    if (same && this.#kernel) return this.#kernel;

    for (const tenant of this.#tenants) tenant.state = tenant.state.slice();
    const { evidence, settings } = tenants[0];
    if (tenants.some((tenant) => !this.#columnsAt.has(tenant.evidence))) {
      this.#loadEvidence([...new Set(tenants.map((tenant) => tenant.evidence))]);
    }
    const buffer = this.#reserve(this.#runsAt + tenants.length * RUN.end);
    if (settings.rate !== this.#rate) this.#loadTables(settings.rate);
    new Int16Array(buffer, TABLES.limit, 8).fill(settings.count);
    tenants.forEach((tenant, i) => {
      const address = this.#runsAt + i * RUN.end;
      const state = new Float64Array(buffer, address, RUN.end / 8);
      state.set(tenant.state);
      tenant.state = state;
      this.#words[(address + RUN.columnsAt) / 4] = Number(this.#columnsAt.get(tenant.evidence));
      this.#words[(address + RUN.columns) / 4] = tenant.evidence.sets.length;
    });
    this.#tenants = [...tenants];
    this.#kernel = this.#kernelFor(evidence.space, settings);
    return this.#kernel;
  }

  #reserve(bytes: number): ArrayBuffer {
    const lacking = bytes - this.#memory.buffer.byteLength;
    if (lacking > 0) this.#memory.grow(Math.ceil(lacking / PAGE));
    this.#words = new Uint32Array(this.#memory.buffer);
    return this.#memory.buffer;
  }

  #loadTables(rate: number): void {
    const { buffer } = this.#memory;
    const lanes = vectors(256 * 8, 1).map((i) => ((i >> 3) >> (i % 8)) & 1);
    new Int32Array(buffer, TABLES.ones, 4).fill(1);
    new Int16Array(buffer, TABLES.lanes).set(lanes);
    new Float64Array(buffer, TABLES.moves).set(linearMoves(rate));
    this.#rate = rate;
  }

  #loadEvidence(bodies: readonly Evidence[]): void {
    let end = TABLES.end;
    const place = <T>(things: Iterable<T>, bytes: (thing: T) => number): Map<T, number> => {
      const addresses = new Map<T, number>();
      for (const thing of things) {
        addresses.set(thing, end);
        end += bytes(thing);
      }
      return addresses;
    };
    this.#columnsAt = place(bodies, ({ sets }) => sets.length * COLUMN_BYTES);
    const setsAt = place(new Set(bodies.flatMap(({ sets }) => sets)), (set) => set.bits.byteLength);
    this.#runsAt = Math.ceil(end / PAGE) * PAGE;
    const buffer = this.#reserve(this.#runsAt);

    const { active, legal } = bodies[0].space;
    new Uint16Array(buffer, TABLES.active).set(active.map((bits, code) => bits * legal[code]));
    for (const [{ bits }, address] of setsAt) this.#words.set(bits, address / 4);
    for (const [{ sets, sampler }, address] of this.#columnsAt) {
      sets.forEach((set, i) => {
        const keep = Math.min(SCALE - 1, Math.max(0, Math.round(sampler.keep[i] * SCALE)));
        const column = [keep, setsAt.get(set), setsAt.get(sets[sampler.alias[i]])] as number[];
        this.#words.set(column, (address + i * COLUMN_BYTES) / 4);
      });
    }
  }

  #kernelFor(space: GrammarSpace, rule: TrialRule): Kernel {
    const known = this.#kernels.get(space) ?? new Map<string, Kernel>();
    const key = `${rule.counters} ${rule.update} ${rule.commits}`;
    const at = (address: number): Tenant => this.#tenants[(address - this.#runsAt) / RUN.end];
    const kernel =
      known.get(key) ??
      compileKernel(space, rule, {
        memory: this.#memory,
        drawLegal: (run) => at(run).drawLegal(),
        update: (run, due, code, matched) => at(run).update(due, code, matched === 1),
        passed: (run) => at(run).passed(),
      });
    this.#kernels.set(space, known.set(key, kernel));
    return kernel;
  }
}
