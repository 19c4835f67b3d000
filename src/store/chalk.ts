import type { RecordOf } from '../formats/save/records';
import type { Point } from '../sim/grid';
import { read } from './save/records';
import type { AppState, Store } from './store';

export type Chalk = RecordOf<'chalk'>['marks'];

export const savedChalk = (state: AppState, key: string): Chalk | undefined => read(state, 'chalk', key)?.marks;

export const markAt = (chalk: Chalk | undefined, at: Point) => chalk?.[at.join()]?.mark ?? undefined;

export const marksIn = (chalk: Chalk = {}) =>
  Object.entries(chalk).flatMap(([cell, { mark }]) => {
    const [x, y] = cell.split(',').map(Number);
    return mark === null ? [] : [{ at: [x, y] as Point, mark }];
  });

/** One cell's chalk. With no mark it is rubbed out. */
export const stroke = (at: Point, mark: string | undefined, time: number): Chalk => ({
  [at.join()]: { at: time, mark: mark ?? null },
});

/** Chalk belongs to the level and to no attempt at it. The save merges a stroke with those before. */
export const saveStroke = ({ save }: Store, key: string, at: Point, mark: string | undefined) =>
  save.put('chalk', key, { marks: stroke(at, mark, save.stampFor('chalk', key)) });
