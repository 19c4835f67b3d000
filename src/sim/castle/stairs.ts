import { type Direction, distancesFrom, findAll, opposite, UNREACHED } from '../grid';
import { playerCell } from '../pose';
import { type State, setStatus } from '../puzzle';
import { facedCell, facing, isHolding, neighbour, pieceTypeAt } from './board';
import type { Events } from './events';
import { DOOR, LOW_WALL, type Room } from './room';

/** What leaves with him by the stairs on a cell. */
export const cargoFor = (room: Room, state: State, cell: number) =>
  room.stairs[cell]?.ramp && isHolding(state) ? pieceTypeAt(room, state, facedCell(room, state)) : undefined;

/** Ends the visit if there are stairs on a cell that he has stepped onto, or towards. */
export function takeStairs(room: Room, state: State, cell: number, events: Events) {
  const stairs = room.stairs[cell];
  if (!stairs) return;
  setStatus(state, stairs.kind === 'stairs-down' ? 'won' : 'left');
  events?.push({ type: 'level-transition', at: room.points[cell], stairs, cargo: cargoFor(room, state, cell)?.kind });
}

/** If what he holds lies on a ramp, a step towards it takes the ramp, and nothing moves. */
export function takeRampAhead(room: Room, state: State, direction: Direction, events: Events): boolean {
  const ahead = facedCell(room, state);
  if (direction !== facing(state) || !room.stairs[ahead]?.ramp) return false;
  state[room.crossings.rampByte] = 1;
  takeStairs(room, state, ahead, events);
  return true;
}

/** For dead ends: the cells from which he might take stairs down. A ramp can be taken from beside it. */
export const cellsToLeaveFrom = (room: Room) =>
  exitsOf(room).flatMap((cell) =>
    room.stairs[cell]?.ramp ? [cell, ...room.next.subarray(cell * 4, cell * 4 + 4)] : cell,
  );

/** The cell of the stairs that ended a visit. */
export function exitTaken(room: Room, state: State): number {
  const { rampByte } = room.crossings;
  return rampByte > 0 && state[rampByte] === 1 ? facedCell(room, state) : playerCell(state);
}

export const exitsOf = (room: Room) => findAll(room.plan, 'stairs-down').map(({ at }) => room.cellAt(at));

/** Whether the player could stand on a cell once it is opened or bridged. */
export const mayBear = (room: Room, cell: number) => room.ground[cell] <= DOOR && room.ground[cell] !== LOW_WALL;

/** The stairs down that lie behind a secret door, in a room that also has an ordinary way down. */
export function secretExitsOf(room: Room): number[] {
  const start = room.cellAt(findAll(room.plan, 'player')[0].at);
  const exitsWithin = (isOpen: (cell: number) => boolean) => {
    // Stairs end a walk, so nothing is reached by way of them.
    const canEnter = (cell: number, direction: Direction) => {
      const from = neighbour(room, cell, opposite(direction));
      return mayBear(room, cell) && isOpen(cell) && (from === start || !room.stairs[from]);
    };
    const distances = distancesFrom(room.next, [start], canEnter);
    return exitsOf(room).filter((cell) => distances[cell] !== UNREACHED);
  };
  if (!room.groundKinds.includes('secret-door')) return [];
  const plain = new Set(exitsWithin((cell) => room.groundKinds[cell] !== 'secret-door'));
  return plain.size > 0 ? exitsWithin(() => true).filter((cell) => !plain.has(cell)) : [];
}
