import { type Level, puzzleOf } from '../games/game';
import { isSideWin } from '../sim/puzzle';
import { Attempt } from './attempt';
import { hasFullHaul, type Win, winOf } from './progress';
import { read } from './save/records';
import type { AppState } from './store';

export interface Scored extends Win {
  /** The game's second score, if it has one. */
  readonly second: number | undefined;
}

export interface Result extends Scored {
  readonly kind: 'best' | 'second' | 'haul' | 'secret';
}

export function scoreOf({ game }: Level, attempt: Attempt): Scored {
  const win = winOf(attempt);
  return { ...win, second: game.secondScore?.of(attempt.puzzle, win.moves) };
}

const byCost = (a: Scored, b: Scored) => a.cost - b.cost || (a.second ?? 0) - (b.second ?? 0);

const bySecond = (a: Scored, b: Scored) => (a.second ?? 0) - (b.second ?? 0) || a.cost - b.cost;

/** Whether a win is better than all of these by one score or the other. */
export const isNewBest = (win: Scored, others: readonly Scored[]) =>
  [byCost, bySecond].some((compare) => others.every((other) => compare(win, other) < 0));

/** The best stored win of each kind that still wins the level. One that is of two kinds is listed once. */
export function resultsOf(state: AppState, key: string, level: Level): Result[] {
  const puzzle = puzzleOf(level);
  const stored = Object.values(read(state, 'result', key)?.best ?? {});
  const wins = [...new Set(stored.map(({ moves }) => moves))]
    .map((moves) => Attempt.after(puzzle, moves))
    .filter(({ status }) => status === 'won')
    .map((attempt) => ({ attempt, ...scoreOf(level, attempt) }));
  const kinds: [Result['kind'], typeof byCost, (attempt: Attempt) => boolean | undefined][] = [
    ['best', byCost, ({ state }) => puzzle.isGoal(state)],
    ['second', bySecond, ({ state }) => puzzle.isGoal(state)],
    ['secret', byCost, ({ state }) => isSideWin(puzzle, state)],
    ['haul', byCost, (attempt) => hasFullHaul(level, attempt)],
  ];
  return kinds
    .flatMap(([kind, compare, suits]) => {
      const win = wins.toSorted(compare).find(({ attempt }) => suits(attempt));
      return win ? { kind, cost: win.cost, second: win.second, moves: win.moves } : [];
    })
    .filter(({ moves }, index, all) => all.findIndex((other) => other.moves === moves) === index);
}
