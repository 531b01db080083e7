/** How a user's own tables and acceptors are read. Column names are in any letter case. */
export interface DatabaseOptions {
  readonly languageColumn?: string | undefined;
  /** The column of Syllable Priority Codes. */
  readonly spcColumn?: string | undefined;
  /** The column of word shapes. */
  readonly shapeColumn?: string | undefined;
  /** The column of their contours. */
  readonly stressColumn?: string | undefined;
  /**
   * Whether every stress is marked, or main stress only. By default an acceptor marks every stress,
   * and so does a language's list of words if any of them has a secondary stress.
   */
  readonly detail?: "full" | "main" | undefined;
}
