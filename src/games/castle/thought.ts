import type { RoomPuzzle } from '../../sim/castle/puzzle';
import { type Move, playOut } from '../../sim/puzzle';
import { careersIn } from './careers';
import { rankAtSight } from './difficulty';

export const thoughtInRoom = (puzzle: RoomPuzzle, win: readonly Move[]) =>
  rankAtSight(puzzle.room, careersIn(puzzle.room, puzzle.start, playOut(puzzle, win).batches));
