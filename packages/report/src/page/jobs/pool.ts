import type { Reply, Request } from "./worker.js";

/** The workers' script, which the build puts here. */
declare const WORKER_SCRIPT: string;

const MOST_WORKERS = 3;
// A job that is no longer wanted may end by itself within this many milliseconds. Its worker then
// lives on, with the words that it has parsed.
const GRACE = 1500;

interface Task {
  readonly request: Request;
  onReply(reply: Reply): void;
  worker?: Worker | undefined;
}

const idle: Worker[] = [];
const waiting = new Set<Task>();
const running = new Set<Task>();
let script: string | undefined;

/** Does a job in the background, and gives a function that calls it off. */
export function submit(request: Request, onReply: (reply: Reply) => void): () => void {
  const task: Task = { request, onReply };
  waiting.add(task);
  dispatch();
  return () => {
    task.onReply = () => {};
    waiting.delete(task);
    setTimeout(() => release(task, false), request.job === "learn" ? 0 : GRACE);
  };
}

function dispatch(): void {
  for (const task of waiting) {
    if (running.size === MOST_WORKERS) return;
    waiting.delete(task);
    running.add(task);
    script ??= URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
    const worker = idle.pop() ?? new Worker(script);
    task.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.steps === undefined) release(task, true);
      task.onReply(data);
    };
    worker.onerror = ({ message }) => {
      release(task, false);
      task.onReply({
        error: `This browser could not do the work in the background. ${message ?? ""}`,
      });
    };
    worker.postMessage(task.request);
  }
}

function release(task: Task, isDone: boolean): void {
  if (!running.delete(task)) return;
  if (isDone) idle.push(task.worker as Worker);
  else task.worker?.terminate();
  dispatch();
}
