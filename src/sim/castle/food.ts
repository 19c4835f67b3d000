import { addToCount, countAt, type State } from '../puzzle';
import { has, pieceTypeAt, setPiece } from './board';
import type { Events } from './events';
import { FOOD } from './piece-types';
import type { Room } from './room';
import type { Food } from './things';

export type Counters = Partial<Record<Food, number>>;

/** Eats the object on `cell` if it is food. */
export function eat(room: Room, state: State, cell: number, events: Events): boolean {
  if (!has(room, state, cell, FOOD)) return false;
  const what = pieceTypeAt(room, state, cell).kind as Food;
  addToCount(state, room.counters.get(what) as number, 1);
  setPiece(state, cell, 0);
  events?.push({ type: 'collected', what, at: room.points[cell] });
  return true;
}

/** What has been eaten, leaving out zeros. */
export function countersOf(room: Room, state: State): Counters {
  const counts = [...room.counters].map(([food, counter]) => [food, countAt(state, counter)]);
  return Object.fromEntries(counts.filter(([, count]) => count !== 0));
}
