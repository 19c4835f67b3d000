import { beside, type Direction, FACINGS, type Point } from '../grid';
import type { State } from '../puzzle';
import { blockerAt, lineEnd, neighbour } from './board';
import type { CastleEvent } from './events';
import type { Room } from './room';

/** The points of the line of objects that starts at `first`, and the point of its end. */
export function traceLine(room: Room, state: State, first: Point, direction: Direction) {
  const end = lineEnd(room, state, room.cellAt(first), direction);
  const line: Point[] = [];
  let at = first;
  for (; room.cellAt(at) !== end; at = beside(at, direction)) line.push(at);
  return { line, at, blocker: blockerAt(room, state, end) };
}

/** Whatever is next to `from`, as a cue tells of it. */
export function obstacleBeside(room: Room, state: State, from: number, direction: Direction) {
  const blocker = blockerAt(room, state, neighbour(room, from, direction));
  return { at: beside(room.points[from], direction), blocker, toward: FACINGS[direction] };
}

/** The cue for being stopped by whatever is next to `from`. */
export const bumpBeside = (room: Room, state: State, from: number, direction: Direction): CastleEvent => ({
  type: 'bumped',
  ...obstacleBeside(room, state, from, direction),
});

/** The cue for being stopped by whatever ends the line next to `from`. */
export function bumpBeyond(room: Room, state: State, from: number, direction: Direction): CastleEvent {
  const { at, blocker } = traceLine(room, state, beside(room.points[from], direction), direction);
  return { type: 'bumped', at, blocker, toward: FACINGS[direction] };
}
