import { beside, DIRECTIONS, type Point, samePoint } from '../../sim/grid';
import { playerCell } from '../../sim/pose';
import type { Move, State } from '../../sim/puzzle';
import type { ReactorPuzzle } from '../../sim/reactor/puzzle';
import { dangerAt } from '../../sim/reactor/surface';
import { walkTowards } from '../../solver/walks';

/** The walk for a click. It keeps off every unsafe cell: only a shielded step onto the very next one is taken as meant. */
export function walkSafely(puzzle: ReactorPuzzle, state: State, at: Point): Move[] | undefined {
  const { plant } = puzzle;
  const direction = DIRECTIONS.find((each) => samePoint(beside(puzzle.playerAt(state), each), at));
  if (direction !== undefined && state[plant.shield] > 0 && dangerAt(plant, state, plant.cellAt(at)) === 'heat')
    return [direction];
  return walkTowards(puzzle, state, at, (after) => !dangerAt(plant, after, playerCell(after)));
}
