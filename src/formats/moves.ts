import type { Move, Puzzle } from '../sim/puzzle';
import { InputError, quote } from './input-error';
import { MAX_MOVES } from './limits';

/** Letters in either case, with white space ignored. */
export function parseMoves({ letters }: Puzzle, text: string): Move[] {
  if (text.length > MAX_MOVES) throw new InputError(`past the limit of ${MAX_MOVES} moves`);
  return [...text.replace(/\s/g, '')].map((letter, index) => {
    const move = letters.indexOf(letter.toLowerCase());
    if (move < 0) throw new InputError(`move ${index + 1}`, `${quote(letter)} is not one of ${[...letters].join(' ')}`);
    return move;
  });
}

export const makeMoves = ({ letters }: Puzzle, moves: readonly Move[]) => moves.map((move) => letters[move]).join('');

/** The moves in text that is not the player's to correct, such as a save: anything else in it is passed over. */
export const pickMoves = ({ letters }: Puzzle, text: string): Move[] =>
  [...text.toLowerCase()].map((letter) => letters.indexOf(letter)).filter((move) => move >= 0);
