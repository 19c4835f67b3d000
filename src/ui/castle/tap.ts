import { walksTo } from '../../games/castle/focus';
import { isHolding } from '../../sim/castle/board';
import { beside, DIRECTIONS, type Point, samePoint } from '../../sim/grid';
import type { Puzzle, State } from '../../sim/puzzle';
import { walkTowards } from '../../solver/walks';

/** The moves for a tap on some other cell than his own. Next to him, it is a step like any other, and so it pushes. */
export function tapToWalk(puzzle: Puzzle, state: State, at: Point) {
  const direction = DIRECTIONS.find((each) => samePoint(beside(puzzle.playerAt(state), each), at));
  const moves = direction === undefined ? walkTowards(puzzle, state, at, walksTo(at)) : [direction];
  return moves ? { moves } : { refusal: `No clear way there${isHolding(state) ? ' with your hands full' : ''}.` };
}
