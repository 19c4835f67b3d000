import type { GameName } from '../formats/game';
import { type Move, type Puzzle, playOut, type State } from '../sim/puzzle';
import { castleFocus } from './castle-focus';
import type { Focus } from './focus';
import type { Line } from './known-lines';
import { BROWSER_BYTES, type Budget, type Outcome } from './outcome';
import { reactorFocus } from './reactor-focus';
import { searchFewest } from './search';
import { isPushPuzzle, searchFurther } from './solve';
import type { Task } from './task';

const EXACT: Budget = { positions: 3_000_000, bytes: BROWSER_BYTES };
const QUICK: Budget = { positions: 1_500_000, bytes: BROWSER_BYTES };
/** Pushes cost far more than steps, and only a short way back onto a line is worth looking for by steps. */
const PUSHES: Budget = { positions: 300_000, bytes: BROWSER_BYTES };
const NEARBY: Budget = { positions: 40_000, bytes: BROWSER_BYTES };

/** For each game, what matters next in a way to win. */
export const FOCUS: Record<GameName, { of(puzzle: Puzzle, from: State, way: readonly Move[]): Focus }> = {
  castle: { of: castleFocus },
  reactor: { of: reactorFocus },
};

/** A way to win from a position: by rejoining a known line if one is near, else found afresh. */
export function* findWay(puzzle: Puzzle, from: State, known: readonly Line[]): Task<Outcome> {
  if (puzzle.status(from) !== 'playing') return { result: 'unsolvable', positions: 0 };
  const byPushes = isPushPuzzle(puzzle);
  const exact = yield* searchFewest(puzzle, { from, budget: byPushes ? NEARBY : EXACT, rejoin: known });
  return exact.result === 'gave-up' ? yield* searchFurther(puzzle, { from, budget: byPushes ? PUSHES : QUICK }) : exact;
}

/**
 * How many of the turns played can be kept with the level still shown to be winnable, given that all of them cannot.
 * Every position before a winnable one is winnable too, so it halves. The start is the last resort, shown or not.
 */
export function* lastWinnable(
  puzzle: Puzzle,
  turns: readonly (readonly Move[])[],
  lines: readonly Line[],
): Task<number> {
  const known = [...lines];
  let kept = 0;
  let doubtful = turns.length;
  while (doubtful - kept > 1) {
    const middle = (kept + doubtful) >> 1;
    const from = playOut(puzzle, turns.slice(0, middle).flat()).state;
    const outcome = yield* findWay(puzzle, from, known);
    if (outcome.result === 'solved') {
      kept = middle;
      known.push({ from, moves: outcome.moves });
    } else {
      doubtful = middle;
    }
  }
  return kept;
}
