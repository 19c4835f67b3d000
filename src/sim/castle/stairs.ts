import { DIRECTIONS, type Direction, distancesFrom, findAll, opposite, UNREACHED } from '../grid';
import { playerCell } from '../pose';
import { type State, setStatus } from '../puzzle';
import { facedCell, facing, findPiece, has, isHolding, neighbour, pieceTypeAt } from './board';
import type { Events } from './events';
import { OBJECT, ROBOT } from './piece-types';
import { DOOR, LOW_WALL, type Room } from './room';
import { wayOn } from './things';

const leadsOn = (room: Room, cell: number) => room.stairs[cell]?.kind === wayOn(room.plan);

/** What leaves with him by the stairs on a cell. */
export const cargoFor = (room: Room, state: State, cell: number) =>
  room.stairs[cell]?.ramp && isHolding(state) && has(room, state, facedCell(room, state), OBJECT)
    ? pieceTypeAt(room, state, facedCell(room, state))
    : undefined;

/** The cell of the robot if it is next to him, or -1. */
function robotBeside(room: Room, state: State): number {
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    const cell = neighbour(room, playerCell(state), direction);
    if (has(room, state, cell, ROBOT)) return cell;
  }
  return -1;
}

/** The stairs that finish a room wait for the robot, if there is one. */
const mustWait = (room: Room, state: State, cell: number) =>
  room.hasRobot && leadsOn(room, cell) && robotBeside(room, state) < 0 && findPiece(room, state, ROBOT) >= 0;

/** Ends the visit if there are stairs on a cell, which is his own or next to it. */
export function takeStairs(room: Room, state: State, cell: number, events: Events): boolean {
  const stairs = room.stairs[cell];
  if (!stairs) return false;
  const at = room.points[cell];
  if (mustWait(room, state, cell)) {
    events?.push({ type: 'waited', who: 'player', at });
    return false;
  }
  const first = playerCell(state) * 4;
  if (cell !== playerCell(state)) state[room.crossings.exitByte] = room.next.indexOf(cell, first) - first + 1;
  setStatus(state, leadsOn(room, cell) ? 'won' : 'left');
  events?.push({ type: 'level-transition', at, stairs, cargo: cargoFor(room, state, cell)?.kind });
  return true;
}

/** If what he holds lies on a ramp, a step towards it takes the ramp, and nothing moves. */
export function takeRampAhead(room: Room, state: State, direction: Direction, events: Events): boolean {
  const ahead = facedCell(room, state);
  if (direction !== facing(state) || !cargoFor(room, state, ahead) || mustWait(room, state, ahead)) return false;
  return takeStairs(room, state, ahead, events);
}

/** The finishing stairs that one of the two is on while the other is next to it, or -1. */
export function sharedStairs(room: Room, state: State): number {
  const robot = robotBeside(room, state);
  if (robot < 0) return -1;
  if (leadsOn(room, playerCell(state))) return playerCell(state);
  return leadsOn(room, robot) ? robot : -1;
}

/** The cue for the robot having walked onto the finishing stairs before him. */
export function noteRobotWaiting(room: Room, state: State, events: Events) {
  const cell = findPiece(room, state, ROBOT);
  if (leadsOn(room, cell)) events?.push({ type: 'waited', who: 'robot', at: room.points[cell] });
}

/** For dead ends: the cells from which he might finish. A ramp, or stairs with the robot on them, are taken from beside. */
export const cellsToLeaveFrom = (room: Room) =>
  exitsOf(room).flatMap((cell) =>
    room.hasRobot || room.stairs[cell]?.ramp ? [cell, ...room.next.subarray(cell * 4, cell * 4 + 4)] : cell,
  );

/** The cell of the stairs that ended a visit. */
export function exitTaken(room: Room, state: State): number {
  const { exitByte } = room.crossings;
  const side = exitByte > 0 ? state[exitByte] : 0;
  return side > 0 ? neighbour(room, playerCell(state), side - 1) : playerCell(state);
}

export const exitsOf = (room: Room) => findAll(room.plan, wayOn(room.plan)).map(({ at }) => room.cellAt(at));

/** Whether the player could stand on a cell once it is opened or bridged. */
export const mayBear = (room: Room, cell: number) => room.ground[cell] <= DOOR && room.ground[cell] !== LOW_WALL;

/** The finishing stairs that lie behind a secret door, in a room that also has an ordinary way on. */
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
