import type { Direction } from '../grid';
import { playerCell } from '../pose';
import type { State } from '../puzzle';
import { canStand, facedCell, has, isSolid, movePiece, movePlayer, neighbour } from './board';
import { bumpBeside, bumpBeyond } from './bump';
import type { Events } from './events';
import { eat } from './food';
import { letGo } from './grab';
import { OBJECT } from './piece-types';
import { pushLine } from './push';
import type { Room } from './room';
import { take, takes } from './taking';

/** A move while holding: he keeps his facing, and the object goes with him or leaves his hands. */
export function carry(room: Room, state: State, direction: Direction, events: Events): boolean {
  const here = playerCell(state);
  const held = facedCell(room, state);
  const next = neighbour(room, here, direction);
  if (!canStand(room, state, next) || (next !== held && has(room, state, next, OBJECT))) {
    events?.push(bumpBeside(room, state, here, direction));
    return false;
  }

  const target = neighbour(room, held, direction);
  const isClear = has(room, state, target, OBJECT)
    ? pushLine(room, state, target, direction, 'player', events)
    : target === here || !isSolid(room, state, target);
  if (isClear) {
    movePiece(room, state, held, target, 'carry', events);
  } else if (takes(room, state, target, held)) {
    movePiece(room, state, held, target, 'carry', events);
    take(room, state, target, events);
    letGo(state, events);
  } else if (eat(room, state, held, events)) {
    letGo(state, events);
  } else {
    events?.push(bumpBeyond(room, state, held, direction));
    letGo(state, events);
    return true;
  }
  movePlayer(room, state, next, events);
  return true;
}
