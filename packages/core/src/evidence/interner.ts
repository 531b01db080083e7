type Numbers = Uint16Array | Uint32Array;

/** Keeps one value for each different array of numbers. */
export class Interner<T> {
  readonly #buckets = new Map<number, { key: Numbers; value: T }[]>();

  /** The value kept for an equal array, or else a new one. `key` must not change afterwards. */
  get(key: Numbers, create: () => T): T {
    let hash = 0;
    for (let i = 0; i < key.length; i++) {
      hash = Math.imul(hash ^ key[i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const bucket = this.#buckets.get(hash) ?? [];
    const found = bucket.find((entry) => equal(entry.key, key));
    if (found) return found.value;
    const value = create();
    this.#buckets.set(hash, [...bucket, { key, value }]);
    return value;
  }
}

function equal(a: Numbers, b: Numbers): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
