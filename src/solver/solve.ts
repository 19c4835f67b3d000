import type { Puzzle, State } from '../sim/puzzle';
import type { Budget, Outcome } from './outcome';
import { type Query, searchFewest, searchQuickly } from './search';
import type { Task } from './task';

/** A game's own search for any win, where searching move by move would be hopeless. */
export interface OwnSearch {
  /** Whether it can search from here, and whether it is quicker to the answer than a first look move by move. */
  suits(puzzle: Puzzle, from: State): boolean;
  goesFirst(puzzle: Puzzle): boolean;
  search(puzzle: Puzzle, from: State, budget: Budget): Task<Outcome>;
  /** A cost that no win can be under. */
  leastCost(puzzle: Puzzle): number;
}

export interface SolveQuery extends Query {
  readonly ownSearch?: OwnSearch;
}

/** Breadth first settles most rooms within this, with the best answer, and no estimate can lead it astray. */
const FIRST_LOOK = 150_000;

/** Any win, for a caller that has already looked breadth first. */
export function searchFurther(puzzle: Puzzle, query: SolveQuery): Task<Outcome> {
  const { from = puzzle.start, budget, ownSearch } = query;
  return ownSearch?.suits(puzzle, from) ? ownSearch.search(puzzle, from, budget) : searchQuickly(puzzle, query);
}

/** The cheapest win if `fewest`, else any win, by whichever search is quickest at it. */
export function* solve(puzzle: Puzzle, query: SolveQuery & { fewest: boolean }): Task<Outcome> {
  const { from = puzzle.start, budget, fewest, ownSearch } = query;
  if (fewest) return yield* searchFewest(puzzle, query);
  if (ownSearch?.suits(puzzle, from) && ownSearch.goesFirst(puzzle)) return yield* searchFurther(puzzle, query);
  const near = yield* searchFewest(puzzle, {
    ...query,
    budget: { ...budget, positions: Math.min(FIRST_LOOK, budget.positions) },
  });
  return near.result === 'gave-up' ? yield* searchFurther(puzzle, query) : near;
}
