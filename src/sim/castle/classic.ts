import { type Direction, distancesFrom, FACINGS, UNREACHED } from '../grid';
import { playerCell } from '../pose';
import { finish, type State } from '../puzzle';
import { canStand, hasPiece, movePiece, movePlayer, neighbour } from './board';
import { bumpBeside } from './bump';
import type { Events } from './events';
import { FIRST_CELL, NOWHERE, type Room } from './room';

export function isEveryBoxHome(room: Room, state: State): boolean {
  for (let cell = FIRST_CELL; cell < room.cellCount; cell++) {
    if (hasPiece(state, cell) && !room.goals[cell]) return false;
  }
  return true;
}

/** A Sokoban move: one box a push, and no facing in the state. */
export function classicMove(room: Room, state: State, direction: Direction, events: Events): boolean {
  const here = playerCell(state);
  const ahead = neighbour(room, here, direction);
  const isPush = hasPiece(state, ahead);
  const target = isPush ? neighbour(room, ahead, direction) : ahead;
  events?.push({ type: 'turned', facing: FACINGS[direction] });
  if (!canStand(room, state, target) || hasPiece(state, target)) {
    events?.push(bumpBeside(room, state, isPush ? ahead : here, direction));
    return false;
  }
  if (isPush) movePiece(room, state, ahead, target, 'push', events, 'player');
  movePlayer(room, state, ahead, events);
  if (isPush && room.goals[target] && isEveryBoxHome(room, state)) {
    finish(state, 'won');
    events?.push({ type: 'solved' });
  }
  return true;
}

/** The pushes that bring a lone box from each cell to the nearest of `goals`, found by pulling it away from them. */
export const pushesTo = (next: ArrayLike<number>, wall: number, goals: readonly number[]) =>
  distancesFrom(next, goals, (cell, direction) => cell !== wall && next[cell * 4 + direction] !== wall);

/** The cells from which no box can ever reach a goal. */
export function deadCellsOf({ next, goals }: Room): number[] {
  const cells = [...goals.keys()].slice(FIRST_CELL);
  const pushes = pushesTo(
    next,
    NOWHERE,
    cells.filter((cell) => goals[cell]),
  );
  return cells.filter((cell) => pushes[cell] === UNREACHED);
}
