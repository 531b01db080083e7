// The pool loads this with require(). Node 20 aborts the whole process if a thread is stopped while
// it is requiring an ES module, so the worker itself is reached by import().
const worker = import("./worker.js");

async function work(job: readonly number[]): Promise<unknown> {
  return (await worker).work(job);
}

export = work;
