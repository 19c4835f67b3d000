import { InputError, quote } from '../../formats/input-error';
import { type Difficulty, isDifficulty } from '../../games/castle/difficulty';
import { openLevel } from '../../games/level';
import { DAY_MS, dateOf, localDate } from '../dates';
import type { LevelContext } from '../level-context';
import { loadLevelRecords } from '../paused';
import { isSolved } from '../progress';
import { read } from '../save/records';
import type { AppState, Store } from '../store';

/** From Sunday: the week climbs towards its end. */
const WEEK: Difficulty[] = ['tough', 'gentle', 'tough', 'tough', 'tough', 'fiendish', 'fiendish'];

export const difficultyOn = (date: string) => WEEK[new Date(date).getUTCDay()];

export const loadGeneratedResults = (store: Store) => store.save.load('result/daily/', 'result/endless/');

/** Daily rooms solved on consecutive days, up to today; today's may still be to come. */
export function streak(state: AppState, today: string): number {
  const isDone = (daysAgo: number) => isSolved(state, `daily/${dateOf(Date.parse(today) - daysAgo * DAY_MS)}`);
  const first = isDone(0) ? 0 : 1;
  let days = 0;
  while (isDone(first + days)) days++;
  return days;
}

/** The room that was begun under this key, or else a new one. */
async function roomFor(store: Store, key: string, seed: string, difficulty: Difficulty, signal?: AbortSignal) {
  await loadLevelRecords(store, key);
  const begun = read(store.getState(), 'level', key)?.level;
  const level = await openLevel(
    begun ?? (await store.solver.ask('generate', { game: 'castle', seed, difficulty }, signal)),
  );
  return { level, key, isGenerated: true, home: 'daily' };
}

export async function dailyContext(store: Store, date: string, signal?: AbortSignal): Promise<LevelContext> {
  const time = Date.parse(date);
  if (Number.isNaN(time) || dateOf(time) !== date)
    throw new InputError(`${quote(date)} is not a date such as ${localDate(store.clock.now())}`);
  const difficulty = difficultyOn(date);
  const [room] = await Promise.all([
    roomFor(store, `daily/${date}`, date, difficulty, signal),
    store.save.load('result/daily/'),
  ]);
  return { ...room, id: date, caption: `Daily room · ${date} · ${difficulty}` };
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
