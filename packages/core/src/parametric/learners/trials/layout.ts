// Where the kernel's data lie in its memory, in bytes.
import { MAX_SWITCHES } from "../../check.js";

// Counters go eight to a vector.
const LANES = 8 * Math.ceil(MAX_SWITCHES / 8);

/**
 * The kernel holds a probability p as the double (p − ½)·2³². A signed 32-bit random number is
 * then below it with chance p, and both ends of the scale keep a double's full precision.
 */
export const SCALE: number = 2 ** 32;

/** Counters are 16-bit integers. */
export const MAX_COUNT: number = 2 ** 15 - 1;

function consecutive<Name extends string>(
  sizes: Record<Name, number>,
): Record<Name | "end", number> {
  let end = 0;
  const starts = Object.entries<number>(sizes).map(([name, size]) => {
    end += size;
    return [name, end - size];
  });
  return { ...Object.fromEntries(starts), end };
}

type RunField =
  | "generator"
  | "belief"
  | "threshold"
  | "counter"
  | "counterOff"
  | "open"
  | "columnsAt"
  | "columns"
  | "left"
  | "next";

/** The state of one run, from that run's own address. */
export const RUN: Readonly<Record<RunField | "end", number>> = consecutive<RunField>({
  /** Four vectors. */
  generator: 64,
  belief: 8 * MAX_SWITCHES,
  /** How far from ½ each belief may go before the host is told. */
  threshold: 8 * MAX_SWITCHES,
  counter: 2 * LANES,
  counterOff: 2 * LANES,
  /** A bit for each parameter that learns. */
  open: 4,
  /** The address of its evidence's alias table, and how many columns that has. */
  columnsAt: 4,
  columns: 4,
  /** The trials still to make. */
  left: 4,
  /** The address of the run whose turn is next. */
  next: 4,
});

/** A run takes whole cache lines, which also keeps its vectors aligned. */
export const RUN_BYTES: number = 64 * Math.ceil(RUN.end / 64);

type Table = "ones" | "limit" | "lanes" | "steps" | "moves" | "active";

/** The tables that all runs share. The evidence follows, and then the runs. */
export const TABLES: Readonly<Record<Table | "end", number>> = consecutive<Table>({
  ones: 32,
  /** The size that a counter must reach, in every lane. */
  limit: 32,
  /** Each byte's bits, spread over eight 16-bit lanes that are all ones or all zeros. */
  lanes: 256 * 16,
  /** The same as 1 or −1. */
  steps: 256 * 16,
  /** For four parameters' "due" and "up" bits: four factors, then four terms, for their beliefs. */
  moves: 256 * 64,
  /** For each combination of switches, 32 bits: those that play a part, or none if it is illegal. */
  active: 4 * 2 ** MAX_SWITCHES,
});

/** A column of the alias table is a 32-bit threshold and the addresses of two grammar sets. */
export const COLUMN_BYTES = 16;
