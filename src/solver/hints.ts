import { type Move, type Puzzle, playOut, type State } from '../sim/puzzle';
import type { Line } from './known-lines';
import { BROWSER_BYTES, type Budget, type Outcome } from './outcome';
import { searchFewest } from './search';
import { bytesOfLane, type OwnSearch, searchFurther } from './solve';
import type { Task } from './task';

const EXACT: Budget = { positions: 3_000_000, bytes: BROWSER_BYTES };
const QUICK: Budget = { positions: 1_500_000, bytes: BROWSER_BYTES };
/** A game's own positions cost far more, and before those only a short way back onto a line is worth looking for. */
const OWN: Budget = { positions: 300_000, bytes: BROWSER_BYTES };
const NEARBY: Budget = { positions: 40_000, bytes: BROWSER_BYTES };

/** Enough to take the wandering out of a way just found, and no more than a moment's work. */
const TIDYING: Budget = { positions: 120_000, bytes: BROWSER_BYTES };
/** Some minutes on each core. The bytes are for all cores together, which keeps the page under 512 MB. */
const THINKING_ON: Budget = { positions: 100_000_000, bytes: BROWSER_BYTES };

/** Looks for a way with `further`, unless one of the fewest moves, or onto a known line, is near. */
function* nearOr(
  further: Task<Outcome>,
  puzzle: Puzzle,
  from: State,
  known: readonly Line[],
  ownSearch?: OwnSearch,
): Task<Outcome> {
  if (puzzle.status(from) !== 'playing') return { result: 'unsolvable', positions: 0 };
  const exact = yield* searchFewest(puzzle, { from, budget: ownSearch ? NEARBY : EXACT, rejoin: known });
  return exact.result === 'gave-up' ? yield* further : exact;
}

const anyWay = (puzzle: Puzzle, from: State, ownSearch?: OwnSearch) =>
  searchFurther(puzzle, { from, ownSearch, budget: ownSearch ? OWN : QUICK });

function* tidied(search: Task<Outcome>, puzzle: Puzzle, from: State, ownSearch?: OwnSearch): Task<Outcome> {
  const outcome = yield* search;
  if (outcome.result !== 'solved' || !ownSearch) return outcome;
  return { ...outcome, moves: yield* ownSearch.shorten(puzzle, from, outcome.moves, 'moves', TIDYING) };
}

/** A way to win from a position: by rejoining a known line if one is near, else found afresh. */
export const findWay = (puzzle: Puzzle, from: State, known: readonly Line[], ownSearch?: OwnSearch) =>
  nearOr(tidied(anyWay(puzzle, from, ownSearch), puzzle, from, ownSearch), puzzle, from, known, ownSearch);

/** One core's part in a long search, for when `findWay` could not tell. */
export function thinkOn(puzzle: Puzzle, from: State, lane: number, lanes: number, ownSearch?: OwnSearch) {
  const budget = { ...THINKING_ON, bytes: bytesOfLane(THINKING_ON.bytes, lane, lanes) };
  return tidied(searchFurther(puzzle, { from, ownSearch, budget, lane }), puzzle, from, ownSearch);
}

/**
 * How many of the turns played can be kept with the level still shown to be winnable, given that all of them cannot.
 * Every position before a winnable one is winnable too, so it halves. There is no answer unless one is shown.
 */
export function* lastWinnable(
  puzzle: Puzzle,
  turns: readonly (readonly Move[])[],
  lines: readonly Line[],
  ownSearch?: OwnSearch,
): Task<number | undefined> {
  const known = [...lines];
  let kept = -1;
  let doubtful = turns.length;
  while (doubtful - kept > 1) {
    const middle = (kept + doubtful) >> 1;
    const from = playOut(puzzle, turns.slice(0, middle).flat()).state;
    const outcome = yield* nearOr(anyWay(puzzle, from, ownSearch), puzzle, from, known, ownSearch);
    if (outcome.result === 'solved') {
      kept = middle;
      known.push({ from, moves: outcome.moves });
    } else {
      doubtful = middle;
    }
  }
  return kept < 0 ? undefined : kept;
}
