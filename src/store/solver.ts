import type { Answer, Job, Question, Reply, Request } from '../solver/jobs';

let worker: Worker | undefined;
let lastId = 0;
const waiting = new Map<number, (reply: Reply) => void>();

/** Starts the worker if it is not running. One that crashes fails what it was asked, and the next question starts another. */
export function wakeSolver(): Worker {
  if (worker) return worker;
  const started = new Worker(new URL('../solver/worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data);
  started.onerror = (event) => {
    event.preventDefault();
    started.terminate();
    worker = undefined;
    for (const [id, settle] of waiting) settle({ id, error: 'the solver stopped' });
  };
  worker = started;
  return started;
}

/** Asks the solver, off the main thread. Once `signal` aborts, the work stops and the promise never settles. */
export function ask<Name extends Job>(
  job: Name,
  question: Question<Name>,
  signal?: AbortSignal,
): Promise<Answer<Name>> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return;
    const id = ++lastId;
    waiting.set(id, ({ answer, error }) => {
      waiting.delete(id);
      if (error === undefined) resolve(answer as Answer<Name>);
      else reject(new Error(error));
    });
    signal?.addEventListener('abort', () => waiting.delete(id) && worker?.postMessage({ id } satisfies Request));
    wakeSolver().postMessage({ id, job, question } satisfies Request);
  });
}
