import type { Fault } from '../formats/input-error';
import { makeMoves } from '../formats/moves';
import { playOut } from '../sim/puzzle';
import { BROWSER_BYTES, type Budget } from '../solver/outcome';
import { searchFewest } from '../solver/search';
import { searchFurther } from '../solver/solve';
import type { Task } from '../solver/task';
import { type Level, puzzleOf } from './game';
import type { GameSolver } from './game-solver';
import { idleFault, idleParts, lessonsAmong, mechanicsUsed } from './lessons';

export const BUDGET: Budget = { positions: 3_000_000, bytes: BROWSER_BYTES };
const BEFORE_OWN_SEARCH: Budget = { positions: 150_000, bytes: BROWSER_BYTES };
const OWN_SEARCH: Budget = { positions: 600_000, bytes: BROWSER_BYTES };

export type Solvability =
  | { readonly result: 'solved'; readonly moves: string; readonly cost: number; readonly fewest: boolean }
  | { readonly result: 'unsolvable' | 'gave-up' };

export interface Analysis {
  /** The mechanics proved to be needed, and to matter. */
  readonly needed: string[];
  /** Things that play no part, or that the solution has no use for. */
  readonly doubts: Fault[];
}

/** The editor's first question: can it be won, and in how few? */
export function* judgeSolvability(level: Level, { ownSearch }: GameSolver): Task<Solvability> {
  const puzzle = puzzleOf(level);
  const exact = yield* searchFewest(puzzle, { budget: ownSearch ? BEFORE_OWN_SEARCH : BUDGET });
  const outcome =
    exact.result === 'gave-up'
      ? yield* searchFurther(puzzle, { ownSearch, budget: ownSearch ? OWN_SEARCH : BUDGET })
      : exact;
  if (outcome.result !== 'solved') return { result: outcome.result };
  return {
    result: 'solved',
    moves: makeMoves(puzzle, outcome.moves),
    cost: playOut(puzzle, outcome.moves).cost,
    fewest: outcome === exact,
  };
}

/** Its second, given a win with the fewest moves: what does the level need, and what could it do without? */
export function* analyse(
  level: Level,
  moves: readonly number[],
  { ownSearch }: GameSolver,
): Task<Analysis | undefined> {
  if (ownSearch) return undefined;
  const puzzle = puzzleOf(level);
  const { cost } = playOut(puzzle, moves);
  const needed = yield* lessonsAmong(level, mechanicsUsed(level, moves), cost, BUDGET);
  const idle = yield* idleParts(level, cost, needed, BUDGET);
  return { needed, doubts: [...idle.map(idleFault), ...(level.game.reviewSolution?.(puzzle, moves) ?? [])] };
}
