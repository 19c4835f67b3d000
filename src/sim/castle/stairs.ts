import { type Direction, distancesFrom, findAll, opposite, UNREACHED } from '../grid';
import { playerCell } from '../pose';
import { type State, setStatus } from '../puzzle';
import { neighbour } from './board';
import type { Events } from './events';
import { DOOR, LOW_WALL, type Room } from './room';

/** Ends the attempt if the player has just stepped onto stairs. */
export function takeStairs(room: Room, state: State, events: Events) {
  const cell = playerCell(state);
  const stairs = room.stairs[cell];
  if (!stairs) return;
  setStatus(state, stairs.kind === 'stairs-down' ? 'won' : 'left');
  events?.push({ type: 'level-transition', at: room.points[cell], stairs });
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
