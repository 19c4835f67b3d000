import type { Direction } from '../grid';
import { playerCell } from '../pose';
import type { State } from '../puzzle';
import { canStand, face, has, movePlayer, neighbour } from './board';
import { bumpBeyond } from './bump';
import type { Events } from './events';
import { eat } from './food';
import { OBJECT } from './piece-types';
import { pushLine } from './push';
import type { Room } from './room';

/** An empty-handed move: turn, push or eat what is ahead, then step if he can stand there. */
export function walk(room: Room, state: State, direction: Direction, events: Events): boolean {
  const here = playerCell(state);
  const ahead = neighbour(room, here, direction);
  const turned = face(state, direction, events);
  if (has(room, state, ahead, OBJECT)) {
    if (pushLine(room, state, ahead, direction, 'player', events) || eat(room, state, ahead, events)) {
      if (canStand(room, state, ahead)) movePlayer(room, state, ahead, events);
      return true;
    }
  } else if (canStand(room, state, ahead)) {
    movePlayer(room, state, ahead, events);
    return true;
  }
  events?.push(bumpBeyond(room, state, here, direction));
  return turned;
}
