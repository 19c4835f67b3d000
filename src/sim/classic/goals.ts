import { hasPiece } from '../castle/board';
import { FIRST_CELL, NOWHERE, type Room } from '../castle/room';
import { distancesFrom, findAll, UNREACHED } from '../grid';
import type { State } from '../puzzle';

/** The pushes that bring a lone box from each cell to the nearest of `goals`, found by pulling it away from them. */
export const pushesTo = (next: ArrayLike<number>, wall: number, goals: readonly number[]) =>
  distancesFrom(next, goals, (cell, direction) => cell !== wall && next[cell * 4 + direction] !== wall);

export const cellsOf = ({ ground }: Room) => [...ground.keys()].slice(FIRST_CELL);

export const goalsOf = (room: Room) => findAll(room.plan, 'goal').map(({ at }) => room.cellAt(at));

const pushesToGoals = (room: Room) => pushesTo(room.next, NOWHERE, goalsOf(room));

/** The cells from which no box can ever reach a goal. */
export function deadCellsOf(room: Room): number[] {
  const pushes = pushesToGoals(room);
  return cellsOf(room).filter((cell) => pushes[cell] === UNREACHED);
}

/** No win takes fewer pushes than bring each box, alone, to its nearest goal. */
export function leastPushes(room: Room, state: State): number {
  const pushes = pushesToGoals(room);
  return cellsOf(room).reduce((sum, cell) => sum + (hasPiece(state, cell) ? pushes[cell] : 0), 0);
}
