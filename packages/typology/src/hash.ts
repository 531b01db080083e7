import { createHash } from "node:crypto";
import { type Dataset, formatWord, mergeShapes } from "@ictus/core";

/** The SHA-256 of some text or bytes, in hexadecimal. */
export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** The hash of a dataset's shapes and counts, whatever their order and the dataset's name. */
export function hashShapes({ data, detail }: Dataset): string {
  const shapes = mergeShapes(data, detail).map((datum) => ({
    ...datum,
    word: formatWord(datum.word),
  }));
  return sha256(JSON.stringify([detail, shapes]));
}
