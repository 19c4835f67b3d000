import type { RecordOf } from '../formats/save/records';
import { asideId, isPartOf } from '../formats/save/versions';
import type { Puzzle, PuzzleEvent } from '../sim/puzzle';
import { hashText } from '../sim/random';
import { Attempt, withRestart } from './attempt';
import { read, readFolder } from './save/records';
import type { AppState, Store } from './store';

export type PausedAttempt = RecordOf<'attempt'>;

/** Loads all that the save has on a level. */
export const loadLevelRecords = (store: Store, key: string) =>
  store.save.load(
    `attempt/${key}`,
    `result/${key}`,
    `level/${key}`,
    `aside/${key}/`,
    `chalk/${key}`,
    `bookmarks/${key}`,
  );

export const pausedAttempt = (state: AppState, key: string) => read(state, 'attempt', key);

/** Attempts at a level that made way for the one on the board, by id. */
export const attemptsSetAside = (state: AppState, key: string) => readFolder(state, 'aside', `${key}/`);

/** Adds a turn to a hash of what has happened. It leaves out where, so that a room can grow a wall and play the same. */
export const traceAfter = (trace: number, events: readonly PuzzleEvent[]) =>
  events.reduce((hash, event) => hashText(`${hash}${event.type}${'what' in event ? event.what : ''}`), trace);

/**
 * Plays a paused attempt again, and gives the trace after each turn. If the level's fingerprint has changed, the attempt
 * stands only if its moves still play the same.
 */
export function resume(puzzle: Puzzle, fingerprint: string, paused: PausedAttempt) {
  const { trace, log, done } = paused;
  const traces = [0];
  const attempt = Attempt.resume(puzzle, log, done, (events) => traces.push(traceAfter(traces.at(-1) ?? 0, events)));
  // Format 1 kept no trace, so there it must do that every move still moves.
  const playsTheSame = attempt.history.log() === log && (trace ?? traces.at(-1)) === traces.at(-1);
  return paused.fingerprint === fingerprint || playsTheSame ? { attempt, traces } : undefined;
}

/** Keeps a copy of the attempt on the board, unless the next holds every move of it. */
export function setAside(store: Store, key: string, next?: Omit<PausedAttempt, 'at'>) {
  const paused = pausedAttempt(store.getState(), key);
  if (paused?.log && !(next && isPartOf(paused, next))) store.save.put('aside', asideId(key, paused), paused);
}

/** Puts another attempt on the board. Unless it holds every move of the one that was there, that is set aside. */
export function replaceAttempt(store: Store, key: string, next: Omit<PausedAttempt, 'at'>) {
  setAside(store, key, next);
  return store.save.put('attempt', key, next);
}

/** Swaps an attempt that was set aside with the one on the board. */
export async function takeUp(store: Store, key: string, id: string) {
  const aside = attemptsSetAside(store.getState(), key).get(id);
  if (aside && (await replaceAttempt(store, key, aside))) await store.save.remove(`aside/${key}/${id}`);
}

/** Clears the board for the next visit, and sets aside an attempt that was paused there. */
export function makeWay(store: Store, key: string) {
  const paused = pausedAttempt(store.getState(), key);
  if (paused?.log) replaceAttempt(store, key, { fingerprint: paused.fingerprint, log: '', done: 0 });
}

/** Makes the next visit to a campaign level begin from the start, as if restarted: undo leads back to a paused attempt. */
export function startAfresh(store: Store, key: string) {
  const paused = pausedAttempt(store.getState(), key);
  if (!paused?.log) return;
  const { log, done } = withRestart(paused.log, paused.done);
  // Moves that had been undone are dropped, and then the trace of the rest is not known.
  const trace = log.startsWith(paused.log) ? paused.trace : undefined;
  replaceAttempt(store, key, { fingerprint: paused.fingerprint, trace, log, done });
}
