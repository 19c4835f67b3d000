import { InputError, quote } from '../../formats/input-error';
import { type Difficulty, isDifficulty, themeOn } from '../../games/castle/generator/week';
import { openLevel } from '../../games/level';
import { isDate, localDate, monthOf } from '../dates';
import type { LevelContext } from '../level-context';
import { loadLevelRecords } from '../paused';
import { isSolved } from '../progress';
import { read } from '../save/records';
import type { AppState, Store } from '../store';
import { dailyKey } from './calendar';

/** A room that was opened on its day may be finished this long after midnight. */
const GRACE_MS = 60 * 60 * 1000;

export const loadGeneratedResults = (store: Store) => store.save.load('result/daily/', 'result/endless/');

type Kind = Difficulty | 'daily';

/** The last room that was asked for, whether made or still in the making. */
const orders = new WeakMap<Store, { name: string; data: Promise<unknown>; cancel: AbortController }>();

/** Asking again for the same room loses no work, and asking for another stops the work on this one. */
function makeRoom(store: Store, seed: string, kind: Kind): Promise<unknown> {
  const name = `${kind}/${seed}`;
  const last = orders.get(store);
  if (last?.name === name) return last.data;
  last?.cancel.abort();
  const cancel = new AbortController();
  const data = store.solver.ask('generate', { game: 'castle', seed, kind }, cancel.signal);
  orders.set(store, { name, data, cancel });
  data.catch(() => cancel.signal.aborted || orders.delete(store));
  return data;
}

/** Starts on a day's room before it is asked for, which also warms the solver for any other. */
export const prepareDaily = (store: Store, date: string) => void makeRoom(store, date, 'daily');

/** The room that was begun under this key, or else a new one. */
async function roomFor(store: Store, key: string, seed: string, kind: Kind, signal?: AbortSignal) {
  await loadLevelRecords(store, key);
  // A screen that has been left must not take the solver from the one that followed it.
  signal?.throwIfAborted();
  const begun = read(store.getState(), 'level', key)?.level;
  const level = await openLevel(begun ?? (await makeRoom(store, seed, kind)));
  return { level, key, isGenerated: true, home: 'daily' };
}

export async function dailyContext(store: Store, date: string, signal?: AbortSignal): Promise<LevelContext> {
  const today = localDate(store.clock.now());
  if (!isDate(date)) throw new InputError(`${quote(date)} is not a date such as ${today}`);
  const [room] = await Promise.all([
    roomFor(store, dailyKey(date), date, 'daily', signal),
    store.save.load('result/daily/'),
  ]);
  const wasItsDay = (msAgo: number) => localDate(store.clock.now() - msAgo) === date;
  const begunAt = read(store.getState(), 'level', room.key)?.at;
  const hasGrace = date === today || (begunAt !== undefined && date === localDate(begunAt));
  const { name, difficulty } = themeOn(date);
  return {
    ...room,
    id: date,
    caption: `${name} · ${date} · ${difficulty}`,
    home: date < `${monthOf(today)}-01` ? dailyKey(monthOf(date)) : room.home,
    isOffDay: () => !wasItsDay(0) && !(hasGrace && wasItsDay(GRACE_MS)),
  };
}

/** The first room of an endless series that is not yet solved. */
export function nextEndless(state: AppState, difficulty: Difficulty, series: string): number {
  let number = 1;
  while (isSolved(state, `endless/${difficulty}/${series}/${number}`)) number++;
  return number;
}

export async function endlessContext(store: Store, path: string[], signal?: AbortSignal): Promise<LevelContext> {
  const [difficulty, series = '', place] = path;
  const number = Number(place);
  if (!isDifficulty(difficulty) || !/^[\w-]{1,40}$/.test(series) || !Number.isSafeInteger(number) || number < 1)
    throw new InputError('there is no such endless room');
  const folder = `endless/${difficulty}/${series}`;
  return {
    ...(await roomFor(store, `${folder}/${number}`, `${series}/${number}`, difficulty, signal)),
    id: `${series}-${number}`,
    caption: `Endless · ${difficulty} · ${number}`,
    next: `${folder}/${number + 1}`,
  };
}
