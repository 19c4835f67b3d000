import { isEveryBoxHome } from '../sim/castle/classic';
import { CastlePuzzle } from '../sim/castle/puzzle';
import type { Puzzle } from '../sim/puzzle';
import { searchPushes } from './classic/search';
import type { Outcome } from './outcome';
import { type Query, searchFewest, searchQuickly } from './search';
import type { Task } from './task';

export const isPushPuzzle = (puzzle: Puzzle): puzzle is CastlePuzzle =>
  puzzle instanceof CastlePuzzle && puzzle.room.classic;

/** The cheapest win if `fewest`, else any win, by whichever search is quickest at it. */
export function solve(puzzle: Puzzle, query: Query & { fewest: boolean }): Task<Outcome> {
  const { from = puzzle.start, budget, fewest } = query;
  if (fewest) return searchFewest(puzzle, query);
  // A room that starts with every box home still needs a push, and there the two ends of the push search coincide.
  return isPushPuzzle(puzzle) && !isEveryBoxHome(puzzle.room, from)
    ? searchPushes(puzzle, from, budget)
    : searchQuickly(puzzle, query);
}
