/** Which languages attest which systems, for one theory on words of some lengths. */
export interface BundledAttestation {
  readonly theory: string;
  /** As `--lengths` takes them. */
  readonly lengths: string;
  /** A JSON file, which holds its credits and the hashes of its database and its typology. */
  readonly file: URL;
  /** The command that prints that file. */
  readonly command: string;
}

/** The results of `ictus attest` on the Stress Pattern Database (Heinz 2007). */
export const ATTESTATIONS: readonly BundledAttestation[] = ["3-6", "2-6"].flatMap((lengths) =>
  ["dresher-kaye", "halle-vergnaud"].map((theory) => ({
    theory,
    lengths,
    file: new URL(`../data/attestation/${theory}-${lengths}.json`, import.meta.url),
    command: `ictus attest --theory ${theory} --lengths ${lengths} --with-source`,
  })),
);
