import { solverOn } from '../games/workers';

/** Each worker takes about 75 MB besides its tables, and the page must stay under 512. */
const MOST_WORKERS = 3;

/** The solver, off the main thread. */
export const workerSolver = () =>
  solverOn(
    (onReply, onCrash) => {
      const worker = new Worker(new URL('../games/worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => onReply(data);
      worker.onerror = (event) => {
        event.preventDefault();
        onCrash();
      };
      return { send: (request) => worker.postMessage(request), end: () => worker.terminate() };
    },
    Math.min(navigator.hardwareConcurrency, MOST_WORKERS),
  );
