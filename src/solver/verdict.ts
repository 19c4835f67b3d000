import { isClassic, type Level, puzzleOf } from '../formats/game';
import type { Fault } from '../formats/input-error';
import { makeMoves } from '../formats/moves';
import { playOut } from '../sim/puzzle';
import { idleFault, idleParts, lessonsAmong, mechanicsUsed } from './lessons';
import { BROWSER_BYTES, type Budget } from './outcome';
import { searchFewest } from './search';
import { isPushPuzzle, searchFurther } from './solve';
import type { Task } from './task';

const BUDGET: Budget = { positions: 3_000_000, bytes: BROWSER_BYTES };
const BEFORE_PUSHES: Budget = { positions: 150_000, bytes: BROWSER_BYTES };
const BY_PUSHES: Budget = { positions: 600_000, bytes: BROWSER_BYTES };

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
export function* judgeSolvability(level: Level): Task<Solvability> {
  const puzzle = puzzleOf(level);
  const byPushes = isPushPuzzle(puzzle);
  const exact = yield* searchFewest(puzzle, { budget: byPushes ? BEFORE_PUSHES : BUDGET });
  const outcome =
    exact.result === 'gave-up' ? yield* searchFurther(puzzle, { budget: byPushes ? BY_PUSHES : BUDGET }) : exact;
  if (outcome.result !== 'solved') return { result: outcome.result };
  return {
    result: 'solved',
    moves: makeMoves(puzzle, outcome.moves),
    cost: playOut(puzzle, outcome.moves).cost,
    fewest: outcome === exact,
  };
}

/** Its second, given a win with the fewest moves: what does the level need, and what could it do without? */
export function* analyse(level: Level, moves: readonly number[]): Task<Analysis> {
  if (isClassic(level)) return { needed: [], doubts: [] };
  const puzzle = puzzleOf(level);
  const { cost } = playOut(puzzle, moves);
  const needed = yield* lessonsAmong(level, mechanicsUsed(level, moves), cost, BUDGET);
  const idle = yield* idleParts(level, cost, needed, BUDGET);
  return { needed, doubts: [...idle.map(idleFault), ...(level.game.reviewSolution?.(puzzle, moves) ?? [])] };
}
