import { setImmediate } from 'node:timers/promises';
import { InputError } from '../formats/input-error';
import { runFor, type Task } from '../solver/task';
import type { Message } from './supervise';
import { oneLine } from './terminal';

const PROGRESS_EVERY_MS = 500;
/** Between turns, workers' answers come in. */
const TURN_MS = 10;

/** Waits until the message has left, so that a crash cannot lose it. With the supervisor gone, the work ends too. */
const tell = (message: Message) =>
  new Promise<void>((sent) => process.send?.(message, (error: Error | null) => (error ? process.exit(2) : sent())));

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const say = (text: string) => tell({ kind: 'result', text: oneLine(text) });

export const sayJson = (value: object) => tell({ kind: 'result', text: JSON.stringify(value) });

export const complain = (text: string) => tell({ kind: 'complaint', text });

/** The worst exit status of some work on each path. Bad input is reported, and does not keep the next from its turn. */
export async function worstStatus(paths: readonly string[], work: (path: string) => Promise<number>): Promise<number> {
  let status = 0;
  for (const path of paths) {
    try {
      status = Math.max(status, await work(path));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await complain(error.message);
      status = 2;
    }
  }
  return status;
}

/** Names what is being worked on, for the message if memory runs out. */
export const startOn = (file: string, level?: number) =>
  tell({ kind: 'place', text: level === undefined ? file : `${file}: level ${level}` });

/** Runs a task for up to `ms`, or until `signal` aborts, counting its positions on the terminal if it takes long. */
export async function runShown<Result>(label: string, task: Task<Result>, ms: number, signal?: AbortSignal) {
  const started = performance.now();
  let positions = 0;
  const count = (more: number) => {
    positions += more;
  };
  let shownAt = 0;
  for (let spent = 0; spent < ms && !signal?.aborted; spent = performance.now() - started) {
    if (spent > shownAt + PROGRESS_EVERY_MS) {
      shownAt = spent;
      const text = `${label}: ${positions.toLocaleString('en')} positions, ${(spent / 1000).toFixed(1)} s`;
      await tell({ kind: 'progress', text });
    }
    const done = runFor(task, Math.min(TURN_MS, ms - spent), count);
    if (done) return done.value;
    await setImmediate();
  }
  return undefined;
}
