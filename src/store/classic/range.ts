import { type BoxRange, rangeOfBox } from '../../games/classic/route';
import type { ClassicPuzzle } from '../../sim/classic/puzzle';
import type { Point } from '../../sim/grid';
import type { Session } from '../session';

const ranges = new WeakMap<Point, BoxRange>();

/** Where a picked box can go. A pick ends with the next move, so one search serves to show it and to push it. */
export function rangeOfPicked({ puzzle, attempt }: Session, picked: Point): BoxRange {
  const { room } = puzzle as ClassicPuzzle;
  const range = ranges.get(picked) ?? rangeOfBox(room, attempt.state.slice(), room.cellAt(picked));
  ranges.set(picked, range);
  return range;
}
