import { InputError, orInputError } from '../../formats/input-error';
import type { Move, Puzzle, State } from '../../sim/puzzle';
import { findBoards } from './boards';
import { parseLurd, tryMoves } from './lurd';
import { moveListsIn } from './move-lists';

/** A heading with its moves on the same line, as in `Solution/Moves 12/3 rrRD` or `Level 4: rrRD`. */
const MOVES_AFTER_HEADING =
  /^(?!title|author)(?:.{0,40}?(?:solution|moves|lurd).{0,80}?[ \t:]|.{1,80}:)[ \t]*([\d(]*[lurd][lurd\d()* ]*)$/i;
/** What a message or a comment puts round moves: quotes, a full stop, a score. */
const WRAPPING = /^[;>"'`“ ]{1,4}|(["'`”.]{1,3}| \(\d+\/\d+\))$/g;

/** Whether pasted text is something to open: a level, a collection or a link. */
export const isToBeOpened = (text: string) => /^\s*(\{|<|https?:)/.test(text) || findBoards(text).boards.length > 0;

/** Each way to read pasted text as moves. The end of "Solution by Rudd" may or may not be some: the level will tell. */
export function pastedLists(text: string): string[] {
  const lines = findBoards(text)
    .gaps.flat()
    .map((line) => line.replace(WRAPPING, ''))
    .filter(Boolean);
  const parted = lines.flatMap((line) => {
    const moves = MOVES_AFTER_HEADING.exec(line)?.[1];
    return moves ? ['Solution', moves] : line;
  });
  return [...new Set([parted, lines].flatMap((reading) => moveListsIn(reading).lists.map((list) => list.text)))];
}

/**
 * Which of some lists to play, and from where. One that wins comes before one that merely fits, and going on from the
 * position comes before starting again.
 */
export function fitMoves(puzzle: Puzzle, state: State, lists: readonly string[]): { moves: Move[]; goesOn: boolean } {
  if (lists.length === 0) throw new InputError('there are no moves in that; they are written with l, u, r and d');
  const origins = puzzle.isGoal(state) ? [puzzle.start] : [state, puzzle.start];
  const readings = lists.map((list) => orInputError(() => parseLurd(puzzle, list)));
  const trials = readings.flatMap((moves) =>
    moves instanceof InputError
      ? []
      : origins.map((from) => ({ moves, goesOn: from === state, ...tryMoves(puzzle, moves, from) })),
  );
  if (trials.length === 0) throw readings[0];
  const fitting = trials.filter(({ blocked }) => blocked < 0);
  const chosen = fitting.find(({ wins }) => wins) ?? fitting[0];
  if (chosen) return chosen;
  const furthest = trials.reduce((most, { blocked }) => Math.max(most, blocked), 0);
  throw new InputError(`move ${furthest + 1} is blocked, so these moves are not for this level`);
}
