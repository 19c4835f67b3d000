import { isEveryBoxHome } from '../sim/castle/classic';
import { CastlePuzzle } from '../sim/castle/puzzle';
import type { Puzzle } from '../sim/puzzle';
import { searchPushes } from './classic/search';
import type { Outcome } from './outcome';
import { type Query, searchFewest, searchQuickly } from './search';
import type { Task } from './task';

export const isPushPuzzle = (puzzle: Puzzle): puzzle is CastlePuzzle =>
  puzzle instanceof CastlePuzzle && puzzle.room.classic;

/** Breadth first settles most rooms within this, with the best answer, and no estimate can lead it astray. */
const FIRST_LOOK = 150_000;

/** The cheapest win if `fewest`, else any win, by whichever search is quickest at it. */
export function* solve(puzzle: Puzzle, query: Query & { fewest: boolean }): Task<Outcome> {
  const { from = puzzle.start, budget, fewest } = query;
  if (fewest) return yield* searchFewest(puzzle, query);
  // A room that starts with every box home still needs a push, and there the two ends of the push search coincide.
  if (isPushPuzzle(puzzle) && !isEveryBoxHome(puzzle.room, from)) return yield* searchPushes(puzzle, from, budget);
  const near = yield* searchFewest(puzzle, {
    ...query,
    budget: { ...budget, positions: Math.min(FIRST_LOOK, budget.positions) },
  });
  return near.result === 'gave-up' ? yield* searchQuickly(puzzle, query) : near;
}
