// All that a page or a figure shows, as plain data. It is worked out once, in Node, and the
// browser gets it as JSON, so this file may import only types.
import type { TrajectoryPoint } from "@ictus/core";
import type { Design, Example, Summary, SystemRow, TellingWord } from "@ictus/typology";

/** A results folder, boiled down to what its page and figures show. It holds no timings. */
export interface Report {
  readonly title: string;
  readonly design: Design;
  /** The version of Ictus that made the runs. */
  readonly version: string;
  readonly inputs: readonly { readonly name: string; readonly sha256: string }[];
  readonly credits: readonly string[];
  /** Whether the theory was not at hand, so that whatever needs it is left out. */
  readonly lacksTheory: boolean;
  /** What is left out, and why. */
  readonly notes: readonly string[];
  /** A replication's published and measured figures. */
  readonly comparisons: readonly Comparison[];
  /** How the experiment behind them differs from the published one. */
  readonly caveats: readonly string[];
  readonly typology?: TypologyReport;
  readonly corpus?: CorpusReport;
}

/** A paper's figure beside ours, as `figures.csv` has them. */
export interface Comparison {
  readonly figure: string;
  readonly published: string;
  readonly measured: string;
}

/** A learner's row of the results table. */
export type LearnerResult = Omit<Summary, "seconds">;

/** A learner's published row. Its `maxSteps` is null where the study set no cap. */
export type PublishedRow = Partial<LearnerResult> & {
  readonly learner: string;
  readonly maxSteps: number | null;
};

/** The part of a report that is particular to a typology experiment. */
export interface TypologyReport {
  readonly results: readonly LearnerResult[];
  /** The same over attested systems; empty if there are none. */
  readonly attested: readonly LearnerResult[];
  /** Empty unless the design is that of Jarosz & Nazarov (2019). */
  readonly published: readonly PublishedRow[];
  readonly curves: readonly CurvePoint[];
  readonly byGrammars: readonly GrammarsPoint[];
  readonly systems: readonly SystemReport[];
  /** The description of each system that is a rival, by id. A rival need not be a target. */
  readonly rivals: Readonly<Record<string, string>>;
}

/** How many of a learner's runs had converged after some number of data points. */
export interface CurvePoint {
  readonly learner: string;
  readonly steps: number;
  readonly converged: number;
  readonly runs: number;
  readonly share: number;
}

/** A learner's success on the systems with some number of grammars, and its 95% interval. */
export interface GrammarsPoint {
  readonly learner: string;
  readonly grammars: number;
  readonly systems: number;
  readonly runs: number;
  readonly converged: number;
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

/** A target system, with how each learner did on it. */
export interface SystemReport extends SystemRow {
  /** Languages that fit it less than strictly, grouped by the sense in which they do. */
  readonly looseMatches: readonly { readonly sense: string; readonly languages: string[] }[];
  readonly examples: readonly Example[];
  /** Its grammars, simplest first. */
  readonly members: readonly string[];
  /** In the order of the design's learners. */
  readonly outcomes: readonly SystemOutcome[];
}

/** How one learner did on one system. */
export interface SystemOutcome {
  readonly converged: number;
  readonly medianSteps: number | null;
  /** Failed runs that left some parameter unset, and so have no grammar. */
  readonly undecided: number;
  /** The commonest systems that the other failed runs ended on. */
  readonly rivals: readonly RivalReport[];
}

/** A system that failed runs ended on, and what tells it from the target. */
export interface RivalReport {
  readonly system: string;
  readonly runs: number;
  readonly confidence: number;
  /** How many words tell it from the target, and their share of the data. */
  readonly words: number;
  readonly share: number;
  readonly examples: readonly TellingWord[];
}

/** The part of a report that is particular to an experiment on a corpus. */
export interface CorpusReport {
  readonly detail: "full" | "binary" | "main";
  readonly shapes: readonly ShapeCount[];
  /** Absent where the theory was not at hand. */
  readonly ranking?: Ranking;
  /** By learner, then commonest first. */
  readonly endings: readonly Ending[];
  readonly trajectories: readonly LearnerTrajectories[];
}

/** How often a word shape is heard with a contour. */
export interface ShapeCount {
  readonly word: string;
  readonly contour: string;
  readonly tokens: number;
  readonly types: number;
}

/** Every grammar's compatibility with a corpus. */
export interface Ranking {
  /** Best first. */
  readonly grammars: readonly RankedGrammar[];
  /** The shares that no grammar can pass. */
  readonly ceiling: { readonly tokens: number; readonly types: number };
  /** The grammar to mark, and what to call it. */
  readonly target?: { readonly name: string; readonly grammar: string };
}

/** One grammar's shares of the tokens and types, and how many grammars do better. */
export interface RankedGrammar {
  readonly grammar: string;
  readonly tokens: number;
  readonly types: number;
  readonly better_by_tokens: number | null;
  readonly better_by_types: number | null;
}

/** How many of a learner's runs ended on a grammar; null for those that ended on none. */
export interface Ending {
  readonly learner: string;
  readonly grammar: string | null;
  /** Why a learner that sets parameters could go no further. */
  readonly stuck: string | null;
  readonly runs: number;
}

/** The trajectories of a learner's first runs. */
export interface LearnerTrajectories {
  readonly learner: string;
  readonly runs: readonly (readonly TrajectoryPoint[])[];
}
