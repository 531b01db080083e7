// From transcripts to counted words.
//
// How a counted word is spelled: lower case, composed Unicode (NFC), straight apostrophes, and no
// transcription marks. Its inner boundaries stay as the transcriber wrote them:
//
//   ice+cream    a compound: one word, with one main stress
//   thank_you    separate words that the transcriber linked (a name, a fixed phrase, letters: t_v).
//                With a lexicon, they stay linked only if they are one word to it
//   bye-bye      an ordinary hyphen
//
// A boundary never starts or ends a word, and is never doubled. Split clitics are joined again
// without one (don't, mary's, gonna, innit). `knows` is asked about forms in this same spelling.
export { countWords } from "./count-words.js";
export {
  type CountOptions,
  type Selection,
  TRANSCRIPT_FORMATS,
  type TranscriptFormat,
} from "./options.js";
export type {
  Alignment,
  FileRead,
  FileReason,
  LeftOut,
  NonWord,
  Problem,
  SpeakerCount,
  UtteranceReason,
  WordCounts,
} from "./word-counts.js";
