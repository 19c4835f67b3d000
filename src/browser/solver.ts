import type { Reply, Request } from '../games/jobs';
import type { Solver } from '../store/services';

/** The solver, off the main thread. A worker that crashes fails what it was asked, and the next question starts another. */
export function workerSolver(): Solver {
  let worker: Worker | undefined;
  let lastId = 0;
  const waiting = new Map<number, (reply: Reply) => void>();

  function wake(): Worker {
    if (worker) return worker;
    const started = new Worker(new URL('../games/worker.ts', import.meta.url), { type: 'module' });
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

  return {
    wake,
    ask: (job, question, signal) =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const id = ++lastId;
        const cancel = () => {
          waiting.delete(id);
          worker?.postMessage({ id } satisfies Request);
          reject(signal?.reason);
        };
        signal?.addEventListener('abort', cancel, { once: true });
        waiting.set(id, ({ answer, error }) => {
          waiting.delete(id);
          signal?.removeEventListener('abort', cancel);
          if (error === undefined) resolve(answer as never);
          else reject(new Error(error));
        });
        wake().postMessage({ id, job, question } satisfies Request);
      }),
  };
}
