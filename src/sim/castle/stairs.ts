import { distancesFrom, findAll, UNREACHED } from '../grid';
import { playerCell } from '../pose';
import { finish, type State } from '../puzzle';
import type { Events } from './events';
import { DOOR, LOW_WALL, type Room } from './room';

/** Ends the attempt if the player has just stepped onto stairs. */
export function takeStairs(room: Room, state: State, events: Events) {
  const cell = playerCell(state);
  const stairs = room.stairs[cell];
  if (!stairs) return;
  finish(state, stairs.kind === 'stairs-down' ? 'won' : 'left');
  events?.push({ type: 'level-transition', at: room.points[cell], stairs });
}

export const exitsOf = (room: Room) => findAll(room.plan, 'stairs-down').map(({ at }) => room.cellAt(at));

/** Whether the player could stand on a cell once it is opened or bridged. */
export const mayBear = (room: Room, cell: number) => room.ground[cell] <= DOOR && room.ground[cell] !== LOW_WALL;

/** The stairs down that lie behind a secret door, in a room that also has an ordinary way down. */
export function secretExitsOf(room: Room): number[] {
  const isPlain = (cell: number) => mayBear(room, cell) && room.groundKinds[cell] !== 'secret-door';
  const distances = distancesFrom(room.next, [room.cellAt(findAll(room.plan, 'player')[0].at)], isPlain);
  const exits = exitsOf(room);
  const hidden = exits.filter((cell) => distances[cell] === UNREACHED);
  return hidden.length < exits.length ? hidden : [];
}
