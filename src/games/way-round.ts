import { makeMoves } from '../formats/moves';
import { playOut } from '../sim/puzzle';
import { searchFewest } from '../solver/search';
import type { Task } from '../solver/task';
import { type Level, puzzleOf } from './game';
import { searchInert, searchWithout } from './lessons';
import { BUDGET } from './verdict';

/**
 * `idle`: every win uses the mechanic, but its effect makes no difference.
 * `none-found`: no win does without it, and whether the level needs it, or can be won at all, is not known.
 */
export type WayRound =
  | { readonly result: 'found'; readonly moves: string; readonly cost: number }
  | { readonly result: 'needed' | 'idle' | 'unwinnable' | 'none-found' | 'unknown' };

/** The shortest win that never uses a mechanic, or what is proved instead. */
export function* findWayRound(level: Level, mechanic: string): Task<WayRound> {
  const puzzle = puzzleOf(level);
  const way = yield* searchWithout(level, mechanic, BUDGET);
  if (way.result === 'solved')
    return { result: 'found', moves: makeMoves(puzzle, way.moves), cost: playOut(puzzle, way.moves).cost };
  if (way.result === 'gave-up') return { result: 'unknown' };
  const best = yield* searchFewest(puzzle, { budget: BUDGET });
  if (best.result !== 'solved') return { result: best.result === 'unsolvable' ? 'unwinnable' : 'none-found' };
  const { result } = yield* searchInert(level, mechanic, playOut(puzzle, best.moves).cost, BUDGET);
  return { result: ({ unsolvable: 'needed', solved: 'idle', 'gave-up': 'none-found' } as const)[result] };
}
