import { InputError } from '../../formats/input-error';
import { MAX_MOVES } from '../../formats/limits';
import { parseMoves } from '../../formats/moves';
import { CASTLE_MECHANICS } from '../../sim/castle/mechanics';
import type { ClassicPuzzle } from '../../sim/classic/puzzle';
import { type Move, type Puzzle, playOut } from '../../sim/puzzle';
import { expandRuns } from './run-length';

/** A move list's letters, without its line breaks, its run lengths or the `*` that marks where a player stopped. */
export function plainLurd(text: string): string {
  if (text.includes('[')) throw new InputError('these moves have a jump in [brackets], so they are of a reverse game');
  return expandRuns(text.replace(/[\s*]/g, ''), MAX_MOVES);
}

export const parseLurd = (puzzle: Puzzle, text: string) => parseMoves(puzzle, plainLurd(text));

/** Writes moves as other Sokoban programs do: pushes in capitals. */
export function makeLurd(puzzle: Puzzle, moves: readonly Move[]): string {
  const { batches } = playOut(puzzle as ClassicPuzzle, moves);
  return moves
    .map((move, index) =>
      CASTLE_MECHANICS.push(batches[index]) ? puzzle.letters[move].toUpperCase() : puzzle.letters[move],
    )
    .join('');
}
