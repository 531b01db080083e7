/** A figure from a paper, beside the same figure as Ictus measures it. */
export interface Figure {
  readonly figure: string;
  /** Null where the paper gives none. */
  readonly published: number | string | null;
  readonly measured: number | string | null;
}
