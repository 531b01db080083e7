// The script of the page's workers.
import { type TheoryName, theoryNamed } from "../../analysis/theory.js";
import { type Jobs, WORK } from "./jobs.js";

export interface Request {
  readonly job: keyof Jobs;
  readonly theory: TheoryName;
  readonly question: unknown;
}

/** How far a job has got, in data points, or how it ended. */
export type Reply<Answer = unknown> = {
  readonly steps?: number;
  readonly answer?: Answer;
  readonly error?: string;
};

const PROGRESS_EVERY = 200;

addEventListener("message", ({ data: { job, theory, question } }: MessageEvent<Request>) => {
  const reply = (message: Reply): void => postMessage(message);
  let told = performance.now();
  const onStep = (steps: number): void => {
    if (performance.now() - told < PROGRESS_EVERY) return;
    told = performance.now();
    reply({ steps });
  };
  try {
    reply({ answer: WORK[job](theoryNamed(theory), question as never, onStep) });
  } catch (error) {
    reply({ error: (error as Error).message });
  }
});
