import { solverOn } from '../games/workers';

/** The solver, off the main thread. */
export const workerSolver = () =>
  solverOn((onReply, onCrash) => {
    const worker = new Worker(new URL('../games/worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onCrash();
    };
    return { send: (request) => worker.postMessage(request), end: () => worker.terminate() };
  }, navigator.hardwareConcurrency);
