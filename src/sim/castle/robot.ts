import { type Direction, FACINGS } from '../grid';
import { playerCell } from '../pose';
import type { State } from '../puzzle';
import { coilStriking } from './arcs';
import { findPiece, has, heldCell, isMarked, isSolid, movePiece, neighbour } from './board';
import { obstacleBeside } from './bump';
import type { Events } from './events';
import { LIGHT, OBJECT, ROBOT } from './piece-types';
import { pushLine } from './push';
import { type Room, WATER } from './room';

const canRollOnto = (room: Room, state: State, cell: number) =>
  !isSolid(room, state, cell) && (room.ground[cell] !== WATER || isMarked(state, cell));

/** It pushes one light object, and not one that he holds. */
const canShift = (room: Room, state: State, cell: number, direction: Direction) =>
  has(room, state, cell, LIGHT) &&
  cell !== heldCell(room, state) &&
  !has(room, state, neighbour(room, cell, direction), OBJECT);

/** From one position of a search to the next, it has seldom moved. */
function findRobot(room: Room, state: State): number {
  if (has(room, state, room.robotLastSeen, ROBOT)) return room.robotLastSeen;
  const cell = findPiece(room, state, ROBOT);
  if (cell >= 0) room.robotLastSeen = cell;
  return cell;
}

/** A step of the robot's own. It crosses low walls, and climbs out of water but not into it. */
export function moveRobot(room: Room, state: State, direction: Direction, events: Events): boolean {
  const here = findRobot(room, state);
  if (here < 0) return false;
  const isHeld = here === heldCell(room, state);
  const holder = isHeld ? playerCell(state) : coilStriking(room, state, here);
  if (holder >= 0) {
    const blocker = isHeld ? 'player' : 'coil';
    events?.push({ type: 'balked', at: room.points[holder], blocker, toward: FACINGS[direction] });
    return false;
  }

  const ahead = neighbour(room, here, direction);
  const pushed = canShift(room, state, ahead, direction) && pushLine(room, state, ahead, direction, 'robot', events);
  if (!has(room, state, ahead, OBJECT) && canRollOnto(room, state, ahead)) {
    movePiece(room, state, here, ahead, 'walk', events);
    return true;
  }
  if (!pushed) events?.push({ type: 'balked', ...obstacleBeside(room, state, here, direction) });
  return pushed;
}
