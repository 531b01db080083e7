// How the tokenisers of the British National Corpus and the Penn Treebank cut up English words.

/** Endings that belong to the word before them. */
export const ENCLITICS: ReadonlySet<string> = new Set([
  "'s",
  "n't",
  "'ve",
  "'re",
  "'ll",
  "'m",
  "'d",
]);

/** Runs of tokens that are one word. */
export const FUSED_FORMS: readonly (readonly string[])[] =
  "gon na,wan na,got ta,lem me,gim me,dun no,du n no,in n it,dun n it,d' you,d' ya,'t is,'t was"
    .split(",")
    .map((form) => form.split(" "));

/** Every split form has one of these tokens, and few other utterances do. */
export const SIGNS_OF_SPLITTING: ReadonlySet<string> = new Set([
  ...ENCLITICS,
  ...FUSED_FORMS.map((parts) => (parts[0] === "got" ? parts[1] : parts[parts.length - 2])),
]);
