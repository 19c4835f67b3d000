import type { Move, Puzzle, State } from '../sim/puzzle';
import { BROWSER_BYTES, type Budget, type Measure, type Outcome } from './outcome';
import { type Query, searchFewest, searchQuickly } from './search';
import type { Task } from './task';

/** For a solution that someone has asked to have shortened: a few seconds. */
export const SHORTENING: Budget = { positions: 2_000_000, bytes: BROWSER_BYTES };

/** With more, each one's share of memory would be too small to search with. */
export const MOST_LANES = 8;

/** A lane's part of some memory. The first keeps half however many race it, since some levels need a large search. */
export const bytesOfLane = (bytes: number, lane: number, lanes: number) =>
  lanes === 1 ? bytes : bytes / 2 / (lane === 0 ? 1 : lanes - 1);

/** A game's own search for any win, where searching move by move would be hopeless. */
export interface OwnSearch {
  /** Whether it can search from here, and whether it is quicker to the answer than a first look move by move. */
  suits(puzzle: Puzzle, from: State): boolean;
  goesFirst(puzzle: Puzzle): boolean;
  /** Each lane tries things in an order of its own, so that several cores can race. */
  search(puzzle: Puzzle, from: State, budget: Budget, lane?: number): Task<Outcome>;
  /** The same search for one level alone, which keeps what it learns and carries on where it stopped. */
  withMemory(): OwnSearch;
  /** A win that is no longer than the one given. */
  shorten(puzzle: Puzzle, from: State, win: readonly Move[], by: Measure, budget: Budget): Task<Move[]>;
  /** A cost that no win can be under. */
  leastCost(puzzle: Puzzle): number;
}

export interface SolveQuery extends Query {
  readonly ownSearch?: OwnSearch;
  readonly lane?: number;
}

/** Breadth first settles most rooms within this, with the best answer, and no estimate can lead it astray. */
const FIRST_LOOK = 150_000;

/** Any win, for a caller that has already looked breadth first. */
export function searchFurther(puzzle: Puzzle, query: SolveQuery): Task<Outcome> {
  const { from = puzzle.start, budget, ownSearch, lane } = query;
  return ownSearch?.suits(puzzle, from) ? ownSearch.search(puzzle, from, budget, lane) : searchQuickly(puzzle, query);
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
