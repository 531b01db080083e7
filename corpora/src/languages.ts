/** A file of languages' stress patterns, and how it is made. */
export interface BundledLanguages {
  /** Gzipped JSON, with its credits and the hash of its database. */
  readonly file: URL;
  /** The files that it is computed from, within the folder of downloads. */
  readonly sources: readonly string[];
}

/** The contours that Ictus computes from the Stress Pattern Database (Heinz 2007), for words of 2 to 8 syllables. */
export const LANGUAGES: BundledLanguages = {
  file: new URL("../data/languages.json.gz", import.meta.url),
  sources: ["typology/stress-typology-heinz-21-06-2007.txt", "typology/wals"],
};
