import { InputError, quote } from '../formats/input-error';
import { openLevel } from '../formats/level';
import { type Difficulty, isDifficulty } from '../solver/difficulty';
import { isSolved } from './progress';
import type { Venue } from './session';
import { ask } from './solver';

const DAY_MS = 24 * 60 * 60 * 1000;
/** From Sunday: the week climbs towards its end. */
const WEEK: Difficulty[] = ['tough', 'gentle', 'tough', 'tough', 'tough', 'fiendish', 'fiendish'];

const dateOf = (time: number) => new Date(time).toISOString().slice(0, 10);

/** The player's own calendar date. */
export const today = () => dateOf(Date.now() - new Date().getTimezoneOffset() * 60_000);

export const difficultyOn = (date: string) => WEEK[new Date(date).getUTCDay()];

/** Daily rooms solved on consecutive days, up to today; today's may still be to come. */
export function streak(date = today()): number {
  const isDone = (daysAgo: number) => isSolved(`daily/${dateOf(Date.parse(date) - daysAgo * DAY_MS)}`);
  const first = isDone(0) ? 0 : 1;
  let days = 0;
  while (isDone(first + days)) days++;
  return days;
}

const generate = async (seed: string, difficulty: Difficulty, signal: AbortSignal) =>
  openLevel(await ask('generate', { seed, difficulty }, signal));

export async function dailyVenue(date: string, signal: AbortSignal): Promise<Venue> {
  const time = Date.parse(date);
  if (Number.isNaN(time) || dateOf(time) !== date)
    throw new InputError(`${quote(date)} is not a date such as ${today()}`);
  const difficulty = difficultyOn(date);
  const level = await generate(date, difficulty, signal);
  return { level, id: date, key: `daily/${date}`, caption: `Daily room · ${date} · ${difficulty}`, home: 'daily' };
}

/** The first room of an endless series that is not yet solved. */
export function nextEndless(difficulty: Difficulty, series: string): number {
  let number = 1;
  while (isSolved(`endless/${difficulty}/${series}/${number}`)) number++;
  return number;
}

export async function endlessVenue([difficulty, series, place]: string[], signal: AbortSignal): Promise<Venue> {
  const number = Number(place);
  if (!isDifficulty(difficulty) || !/^[\w-]{1,40}$/.test(series) || !Number.isSafeInteger(number) || number < 1)
    throw new InputError('there is no such endless room');
  const path = `endless/${difficulty}/${series}`;
  const level = await generate(`${series}/${number}`, difficulty, signal);
  return {
    level,
    id: `${series}-${number}`,
    key: `${path}/${number}`,
    caption: `Endless · ${difficulty} · ${number}`,
    home: 'daily',
    next: `${path}/${number + 1}`,
  };
}
