/** A file to read, on disk or inside a zip file. */
export interface Source {
  /** The same wherever the input is kept: `brent/c1/a.cha`. */
  readonly name: string;
  /** Where the user will find it, for messages. */
  readonly path: string;
  bytes(): Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}
