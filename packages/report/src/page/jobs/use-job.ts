import { remember } from "@ictus/core/internal";
import { useEffect, useState } from "preact/hooks";
import type { TheoryName } from "../../analysis/theory.js";
import type { Jobs } from "./jobs.js";
import { submit } from "./pool.js";
import type { Reply } from "./worker.js";

/** How many answers are kept, so that Back need not work them out again. */
const KEPT = 100;
const answers = new Map<string, Reply>();

// The report's datasets are large and never change, so a number stands for each in a key.
const numbers = new Map<object, number>();
function abridge(_key: string, value: unknown): unknown {
  const isPacked = typeof value === "object" && value !== null && "shapes" in value;
  return isPacked ? remember(numbers, value, () => numbers.size) : value;
}

/**
 * The answer to a question, or how far it has got. It is always the answer to this very question,
 * so nothing can outlive the address that asked for it. Without a question there is no job.
 */
export function useJob<Name extends keyof Jobs>(
  job: Name,
  { theory: name, model, heavy }: TheoryName,
  question: Jobs[Name][0] | undefined,
): Reply<Jobs[Name][1]> {
  const request = { job, theory: { theory: name, model, heavy }, question };
  const key = JSON.stringify(request, abridge);
  const [latest, setLatest] = useState<{ key: string; reply: Reply }>();
  useEffect(() => {
    if (question === undefined || answers.has(key)) return;
    const cancel = submit(request, (reply) => {
      if (reply.answer !== undefined) answers.set(key, reply);
      if (answers.size > KEPT) answers.delete(answers.keys().next().value as string);
      setLatest({ key, reply });
    });
    return () => {
      cancel();
      setLatest(undefined);
    };
  }, [key]);
  return (answers.get(key) ?? (latest?.key === key ? latest.reply : {})) as Reply<Jobs[Name][1]>;
}
