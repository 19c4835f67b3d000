import { MOST_LANES } from '../solver/solve';
import type { Answer, Job, Question, Reply, Request } from './jobs';

export interface Asking {
  /** Which worker to ask. All but the first are for racing it. */
  readonly core?: number;
  /** Told now and then how many more positions have been looked at. */
  readonly onProgress?: (positions: number) => void;
}

export interface Solver {
  readonly cores: number;
  /** Starts up ahead of the first question. */
  wake(): void;
  /** Ends the workers that have nothing to do, and so frees what they remember. */
  rest(): void;
  /** Once `signal` aborts, the work stops and the promise rejects. */
  ask<Name extends Job>(
    job: Name,
    question: Question<Name>,
    signal?: AbortSignal,
    asking?: Asking,
  ): Promise<Answer<Name>>;
}

interface Running {
  send(request: Request): void;
  end(): void;
}

export type StartWorker = (onReply: (reply: Reply) => void, onCrash: () => void) => Running;

/** The solver, on a worker for each core. One that crashes fails what it was asked, and the next question starts another. */
export function solverOn(start: StartWorker, cores: number): Solver {
  const workers = new Map<number, Running & { readonly waiting: Map<number, (reply: Reply) => void> }>();
  let lastId = 0;

  function end(core: number) {
    const worker = workers.get(core);
    workers.delete(core);
    worker?.end();
    for (const [id, settle] of worker?.waiting ?? []) settle({ id, error: 'the solver stopped' });
  }

  function wake(core: number) {
    const waiting = new Map<number, (reply: Reply) => void>();
    const onCrash = () => workers.get(core)?.waiting === waiting && end(core);
    const worker = workers.get(core) ?? { ...start((reply) => waiting.get(reply.id)?.(reply), onCrash), waiting };
    workers.set(core, worker);
    return worker;
  }

  return {
    cores: Math.min(cores, MOST_LANES),
    wake: () => void wake(0),
    rest() {
      for (const [core, { waiting }] of workers) if (waiting.size === 0) end(core);
    },
    ask: (job, question, signal, { core = 0, onProgress } = {}) =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const id = ++lastId;
        const { send, waiting } = wake(core);
        const cancel = () => {
          waiting.delete(id);
          send({ id });
          reject(signal?.reason);
        };
        signal?.addEventListener('abort', cancel, { once: true });
        waiting.set(id, ({ positions, answer, error }) => {
          if (positions !== undefined) return onProgress?.(positions);
          waiting.delete(id);
          signal?.removeEventListener('abort', cancel);
          if (error === undefined) resolve(answer as never);
          else reject(new Error(error));
        });
        send({ id, job, question });
      }),
  };
}

/** Asks in every lane at once, and stops the rest as soon as one can tell. If the first gives up or fails, so do all. */
export async function firstToTell<Told extends { readonly result: string }>(
  lanes: number,
  ask: (lane: number, signal: AbortSignal) => Promise<Told>,
  signal?: AbortSignal,
): Promise<Told> {
  const race = new AbortController();
  const stop = () => race.abort();
  signal?.throwIfAborted();
  signal?.addEventListener('abort', stop);
  const answers = Array.from({ length: lanes }, (_, lane) => ask(lane, race.signal));
  try {
    const told = answers
      .slice(1)
      .map(async (answer) => ((await answer).result === 'gave-up' ? Promise.reject() : answer));
    return await Promise.race([answers[0], Promise.any(told).catch(() => answers[0])]);
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
}
