import { type Direction, distancesFrom, FACINGS, UNREACHED } from '../grid';
import { playerCell } from '../pose';
import { addToCount, countAt, type State, setStatus } from '../puzzle';
import { canStand, hasPiece, movePiece, movePlayer, neighbour } from './board';
import { bumpBeside } from './bump';
import type { Events } from './events';
import { FIRST_CELL, NOWHERE, type Room } from './room';

export const isEveryBoxHome = (room: Room, state: State) => countAt(state, room.strays) === 0;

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
  if (isPush) {
    movePiece(room, state, ahead, target, 'push', events, 'player');
    addToCount(state, room.strays, room.goals[ahead] - room.goals[target]);
  }
  movePlayer(room, state, ahead, events);
  if (isPush && isEveryBoxHome(room, state)) {
    setStatus(state, 'won');
    events?.push({ type: 'solved' });
  }
  return true;
}

/** The pushes that bring a lone box from each cell to the nearest of `goals`, found by pulling it away from them. */
export const pushesTo = (next: ArrayLike<number>, wall: number, goals: readonly number[]) =>
  distancesFrom(next, goals, (cell, direction) => cell !== wall && next[cell * 4 + direction] !== wall);

const roomCells = ({ goals }: Room) => [...goals.keys()].slice(FIRST_CELL);

const pushesToGoals = (room: Room) =>
  pushesTo(
    room.next,
    NOWHERE,
    roomCells(room).filter((cell) => room.goals[cell]),
  );

/** The cells from which no box can ever reach a goal. */
export function deadCellsOf(room: Room): number[] {
  const pushes = pushesToGoals(room);
  return roomCells(room).filter((cell) => pushes[cell] === UNREACHED);
}

/** No win takes fewer pushes than bring each box, alone, to its nearest goal. */
export function leastPushes(room: Room, state: State): number {
  const pushes = pushesToGoals(room);
  return roomCells(room).reduce((sum, cell) => sum + (hasPiece(state, cell) ? pushes[cell] : 0), 0);
}
