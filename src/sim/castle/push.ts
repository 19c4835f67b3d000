import { type Direction, opposite } from '../grid';
import type { State } from '../puzzle';
import { isSolid, lineEnd, movePiece, neighbour } from './board';
import type { Events, Pusher, Why } from './events';
import type { Room } from './room';
import { take, takes } from './taking';

/** Moves every object from `first` up to `end` one cell on, farthest first. */
export function slideLine(
  room: Room,
  state: State,
  first: number,
  end: number,
  direction: Direction,
  why: Why,
  events: Events,
  by?: Pusher,
) {
  for (let to = end; to !== first; ) {
    const from = neighbour(room, to, opposite(direction));
    movePiece(room, state, from, to, why, events, by);
    to = from;
  }
}

/** Pushes the line of objects that starts at `first`, if its end is not solid or takes the object next to it. */
export function pushLine(
  room: Room,
  state: State,
  first: number,
  direction: Direction,
  by: Pusher,
  events: Events,
): boolean {
  const end = lineEnd(room, state, first, direction);
  const solid = isSolid(room, state, end);
  if (solid && !takes(room, state, end, neighbour(room, end, opposite(direction)))) return false;
  slideLine(room, state, first, end, direction, 'push', events, by);
  if (solid) take(room, state, end, events);
  return true;
}
