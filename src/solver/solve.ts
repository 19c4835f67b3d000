import { isEveryBoxHome } from '../sim/castle/classic';
import { CastlePuzzle } from '../sim/castle/puzzle';
import type { Puzzle, State } from '../sim/puzzle';
import { searchPushes } from './classic/search';
import type { Outcome } from './outcome';
import { type Query, searchFewest, searchQuickly } from './search';
import type { Task } from './task';

export const isPushPuzzle = (puzzle: Puzzle): puzzle is CastlePuzzle =>
  puzzle instanceof CastlePuzzle && puzzle.room.classic;

/** Breadth first settles most rooms within this, with the best answer, and no estimate can lead it astray. */
const FIRST_LOOK = 150_000;
/** From this many cells, measuring the way from each to every goal can cost more than that first look. */
const LARGE_ROOM = 1000;

/** Whether to search by pushes. A room with every box already home still needs a push, and there that search's two ends coincide. */
const suitsPushes = (puzzle: Puzzle, from: State): puzzle is CastlePuzzle =>
  isPushPuzzle(puzzle) && !isEveryBoxHome(puzzle.room, from);

/** Any win, for a caller that has already looked breadth first. */
export function searchFurther(puzzle: Puzzle, query: Query): Task<Outcome> {
  const { from = puzzle.start, budget } = query;
  return suitsPushes(puzzle, from) ? searchPushes(puzzle, from, budget) : searchQuickly(puzzle, query);
}

/** The cheapest win if `fewest`, else any win, by whichever search is quickest at it. */
export function* solve(puzzle: Puzzle, query: Query & { fewest: boolean }): Task<Outcome> {
  const { from = puzzle.start, budget, fewest } = query;
  if (fewest) return yield* searchFewest(puzzle, query);
  if (suitsPushes(puzzle, from) && puzzle.cellCount < LARGE_ROOM) return yield* searchPushes(puzzle, from, budget);
  const near = yield* searchFewest(puzzle, {
    ...query,
    budget: { ...budget, positions: Math.min(FIRST_LOOK, budget.positions) },
  });
  return near.result === 'gave-up' ? yield* searchFurther(puzzle, query) : near;
}
