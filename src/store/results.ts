import { type Level, puzzleOf } from '../games/game';
import { isSideWin } from '../sim/puzzle';
import { Attempt } from './attempt';
import { hasFullHaul, type Win, winOf } from './progress';
import { read } from './save/records';
import type { AppState } from './store';

export interface Result extends Win {
  readonly kind: 'best' | 'haul' | 'secret';
}

/** The cheapest stored win of each kind that still wins the level. One that is of two kinds is listed once. */
export function resultsOf(state: AppState, key: string, level: Level): Result[] {
  const puzzle = puzzleOf(level);
  const wins = Object.values(read(state, 'result', key)?.best ?? {})
    .map(({ moves }) => Attempt.resume(puzzle, moves, moves.length))
    .filter(({ status }) => status === 'won')
    .sort((a, b) => a.history.cost - b.history.cost);
  const kinds: [Result['kind'], (attempt: Attempt) => boolean | undefined][] = [
    ['best', ({ state }) => puzzle.isGoal(state)],
    ['secret', ({ state }) => isSideWin(puzzle, state)],
    ['haul', (attempt) => hasFullHaul(level, attempt)],
  ];
  return kinds
    .flatMap(([kind, suits]) => {
      const attempt = wins.find(suits);
      return attempt ? { kind, ...winOf(attempt) } : [];
    })
    .filter(({ moves }, index, all) => all.findIndex((other) => other.moves === moves) === index);
}
