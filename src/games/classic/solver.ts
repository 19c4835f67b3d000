import { leastPushes } from '../../sim/classic/goals';
import type { ClassicPuzzle } from '../../sim/classic/puzzle';
import type { OwnSearch } from '../../solver/solve';
import { roomFocus } from '../castle/focus';
import { thoughtInRoom } from '../castle/thought';
import type { GameSolver } from '../game-solver';
import { PushSearch } from './search/search';
import { shorten } from './search/shorten';

/** From this many cells, measuring the way from each to every goal can cost more than a first look move by move. */
const LARGE_ROOM = 1000;

const ownSearchWith = (memory?: PushSearch): OwnSearch => ({
  // A room with every box already home still needs a push, and there the search's two ends coincide.
  suits: (puzzle: ClassicPuzzle, from) => !puzzle.isEveryBoxHome(from),
  goesFirst: ({ cellCount }) => cellCount < LARGE_ROOM,
  search: (puzzle: ClassicPuzzle, ...rest) => (memory ?? new PushSearch()).search(puzzle, ...rest),
  withMemory: () => ownSearchWith(new PushSearch()),
  shorten,
  leastCost: ({ room, start }: ClassicPuzzle) => leastPushes(room, start),
});

export const classicSolver: GameSolver = { focus: roomFocus, thoughtIn: thoughtInRoom, ownSearch: ownSearchWith() };
