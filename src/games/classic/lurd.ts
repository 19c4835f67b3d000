import { InputError } from '../../formats/input-error';
import { MAX_MOVES } from '../../formats/limits';
import { parseMoves } from '../../formats/moves';
import { hasPiece, neighbour } from '../../sim/castle/board';
import type { ClassicPuzzle } from '../../sim/classic/puzzle';
import { playerCell } from '../../sim/pose';
import { isOver, type Move, type Puzzle } from '../../sim/puzzle';
import { expandRuns } from './run-length';

/** A move list's letters, without its line breaks, its run lengths or the `*` that marks where a player stopped. */
export function plainLurd(text: string): string {
  if (text.includes('[')) throw new InputError('these moves have a jump in [brackets], so they are of a reverse game');
  return expandRuns(text.replace(/[\s*]/g, ''), MAX_MOVES);
}

export const parseLurd = (puzzle: Puzzle, text: string) => parseMoves(puzzle, plainLurd(text));

/** Writes moves as other Sokoban programs do: pushes in capitals, and none that moved nothing. */
export function makeLurd(puzzle: Puzzle, moves: readonly Move[]): string {
  const { room, letters, start } = puzzle as ClassicPuzzle;
  const state = start.slice();
  let lurd = '';
  for (const move of moves) {
    const isPush = hasPiece(state, neighbour(room, playerCell(state), move));
    if (puzzle.step(state, move)) lurd += isPush ? letters[move].toUpperCase() : letters[move];
  }
  return lurd;
}

export const lurdOf = (puzzle: Puzzle, letters: string) => makeLurd(puzzle, parseMoves(puzzle, letters));

export const pushesIn = (lurd: string) => lurd.replace(/[a-z]/g, '').length;

/** Plays moves on a copy of `from`. It says whether they win, and which is the first to be blocked before then, or -1. */
export function tryMoves(puzzle: Puzzle, moves: readonly Move[], from = puzzle.start) {
  const state = from.slice();
  let blocked = -1;
  for (const [index, move] of moves.entries())
    if (!isOver(state) && !puzzle.step(state, move) && blocked < 0) blocked = index;
  return { wins: puzzle.isGoal(state), blocked };
}
