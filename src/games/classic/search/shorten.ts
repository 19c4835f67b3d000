import type { ClassicPuzzle } from '../../../sim/classic/puzzle';
import type { Move, State } from '../../../sim/puzzle';
import type { Budget, Measure } from '../../../solver/outcome';
import { counted, type Task } from '../../../solver/task';
import { mazeOf } from './maze';
import { positionAfter, stridesIn } from './pushes';
import { winningMoves } from './search';
import { type Prices, ShortcutSearch } from './shortcuts';
import { canMeasure, sideOf } from './side';

/** The other measure only settles ties. */
const PRICES: Record<Measure, Prices> = { moves: { move: 2 ** 24, push: 1 }, pushes: { move: 1, push: 2 ** 24 } };

/** Passes along the line, cheap ones first: how far each may stray, and the work of one search. */
const PASSES = [
  { spread: 0, work: 5000 },
  { spread: 1, work: 5000 },
  { spread: 1, work: 40_000 },
  { spread: 2, work: 100_000 },
  { spread: 3, work: 300_000 },
  { spread: Number.POSITIVE_INFINITY, work: Number.POSITIVE_INFINITY },
];

/** A win that is no longer than the one given. It stops early if that is proved to be the shortest. */
export function* shorten(
  puzzle: ClassicPuzzle,
  from: State,
  moves: readonly Move[],
  by: Measure,
  budget: Budget,
): Task<Move[]> {
  const maze = mazeOf(puzzle);
  const start = maze.positionOf(from);
  const state = from.slice();
  const made = moves.filter((move) => puzzle.step(state, move));
  let line = stridesIn(maze, start, made);
  // A room that begins with every box home is won by coming back to the start, which no shortcut would leave.
  if (puzzle.isEveryBoxHome(from) || !canMeasure(maze, budget.bytes)) return winningMoves(puzzle, from, maze, line);
  const side = yield* sideOf(maze);

  const spent = { positions: 0 };
  for (let pass = 0; pass < PASSES.length && spent.positions < budget.positions; ) {
    const { spread, work } = PASSES[pass];
    let hasGained = false;
    for (let done = 0; done < line.length && spent.positions < budget.positions; ) {
      const [before, rest] = [line.slice(0, done), line.slice(done)];
      const search = new ShortcutSearch(side, positionAfter(maze, start, before), rest, PRICES[by], spread);
      const running = search.run(Math.min(work, budget.positions - spent.positions), budget.bytes);
      const { strides, skips, covered, isProved } = yield* counted(running, spent);
      line = [...before, ...strides, ...rest.slice(skips)];
      hasGained ||= skips > 0;
      if (isProved && done === 0) return winningMoves(puzzle, from, maze, line);
      if (covered === rest.length) break;
      // Searches overlap, so that a shortcut across the end of one is found by the next.
      done += Math.max(1, (Math.max(covered, skips) - skips + strides.length) >> 1);
    }
    if (!hasGained) pass++;
  }
  return winningMoves(puzzle, from, maze, line);
}
