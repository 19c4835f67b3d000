import { InputError } from '../../formats/input-error';
import { readDrawing } from '../../formats/level';
import { castle } from '../../games/castle/game';
import { playable } from '../../games/level';
import { DAY_MS, dateOf } from '../dates';
import { bestOf, isSolved } from '../progress';
import { read } from '../save/records';
import type { AppState, Store } from '../store';

/** How a day's room has gone. */
export interface DayResult {
  /** `off-day` is solved, but not on its date. */
  readonly status: 'unsolved' | 'on-day' | 'off-day';
  /** There is no score for a day that was won only in a room that has since been replaced. */
  readonly moves?: number;
  readonly par?: number;
}

export const dailyKey = (date: string) => `daily/${date}`;

export const loadCalendar = (store: Store) => store.save.load('result/daily/', 'level/daily/');

function statusOn(state: AppState, date: string): DayResult['status'] {
  if (!isSolved(state, dailyKey(date))) return 'unsolved';
  return read(state, 'result', dailyKey(date))?.offDay ? 'off-day' : 'on-day';
}

/** A room is stored once it is begun, so its par is known without making it again. */
function storedRoom(state: AppState, date: string) {
  const data = read(state, 'level', dailyKey(date))?.level;
  try {
    return data && playable(readDrawing(castle, data));
  } catch (error) {
    // One damaged room should not take the calendar with it. Opening that day says what is wrong.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function resultOn(state: AppState, date: string): DayResult {
  const status = statusOn(state, date);
  const level = status === 'unsolved' ? undefined : storedRoom(state, date);
  const best = level && bestOf(state, dailyKey(date), level);
  return best ? { status, moves: best.cost, par: level.details.par } : { status };
}

/** Days in a row that were each solved on the day, up to today; today's may still be to come. */
export function streak(state: AppState, today: string): number {
  const counts = (daysAgo: number) => statusOn(state, dateOf(Date.parse(today) - daysAgo * DAY_MS)) === 'on-day';
  const first = counts(0) ? 0 : 1;
  let days = 0;
  while (counts(first + days)) days++;
  return days;
}
