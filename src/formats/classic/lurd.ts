import { CASTLE_MECHANICS } from '../../sim/castle/mechanics';
import type { CastlePuzzle } from '../../sim/castle/puzzle';
import { type Move, type Puzzle, playOut } from '../../sim/puzzle';
import { MAX_MOVES } from '../limits';
import { parseMoves } from '../moves';
import { expandRuns } from './run-length';

/** Reads a solution in either case, wrapped over lines or run-length coded. */
export const parseLurd = (puzzle: Puzzle, text: string) =>
  parseMoves(puzzle, expandRuns(text.replace(/\s/g, ''), MAX_MOVES));

/** Writes moves as other Sokoban programs do: pushes in capitals. */
export function makeLurd(puzzle: Puzzle, moves: readonly Move[]): string {
  const { batches } = playOut(puzzle as CastlePuzzle, moves);
  return moves
    .map((move, index) =>
      CASTLE_MECHANICS.push(batches[index]) ? puzzle.letters[move].toUpperCase() : puzzle.letters[move],
    )
    .join('');
}
