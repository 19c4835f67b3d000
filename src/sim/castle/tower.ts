import { beside, type Direction } from '../grid';
import { playerCell } from '../pose';
import type { State } from '../puzzle';
import { bears, findPiece, has, hasPiece, isSolid, lineEnd, movePiece, movePlayer, neighbour } from './board';
import { bumpBeside, bumpBeyond } from './bump';
import type { Events } from './events';
import { TOWER } from './piece-types';
import { slideLine } from './push';
import type { Room } from './room';

/** The first cell of the tower that cannot go on, or -1. */
function snag(room: Room, state: State, order: Uint16Array, direction: Direction): number {
  for (let index = 0; index < order.length; index++) {
    const cell = order[index];
    const ahead = neighbour(room, cell, direction);
    if (!has(room, state, cell, TOWER) || has(room, state, ahead, TOWER) || ahead === playerCell(state)) continue;
    if (isSolid(room, state, lineEnd(room, state, ahead, direction))) return cell;
  }
  return -1;
}

/** A move while holding the tower. All of it goes with him, shoving every line in its way, or else nothing moves. */
export function carryTower(room: Room, state: State, order: Uint16Array, direction: Direction, events: Events) {
  const here = playerCell(state);
  const next = neighbour(room, here, direction);
  if (!bears(room, state, next) || (hasPiece(state, next) && !has(room, state, next, TOWER))) {
    events?.push(bumpBeside(room, state, here, direction));
    return false;
  }
  const stuck = snag(room, state, order, direction);
  if (stuck >= 0) {
    events?.push(bumpBeyond(room, state, stuck, direction));
    return false;
  }

  const corner = room.points[findPiece(room, state, TOWER)];
  for (let index = 0; index < order.length; index++) {
    const cell = order[index];
    if (!has(room, state, cell, TOWER)) continue;
    const ahead = neighbour(room, cell, direction);
    slideLine(room, state, ahead, lineEnd(room, state, ahead, direction), direction, 'push', events, 'player');
    movePiece(room, state, cell, ahead, 'carry', undefined);
  }
  events?.push({ type: 'tower-moved', from: corner, to: beside(corner, direction) });
  movePlayer(room, state, next, events);
  return true;
}
