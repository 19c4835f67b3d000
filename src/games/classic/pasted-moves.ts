import { InputError } from '../../formats/input-error';
import type { Move, Puzzle, State } from '../../sim/puzzle';
import { findBoards } from './boards';
import { parseLurd, tryMoves } from './lurd';
import { moveListsIn } from './move-lists';

/** A heading with its moves on the same line, as in `Solution/Moves 12/3 rrRD` or `Moves: rrRD`. */
const MOVES_AFTER_HEADING = /^.{0,40}?(?:solution|moves|lurd).{0,80}?[ \t:]+([\d(]*[lurd][lurd\d()* ]*)$/i;

/** The move lists in pasted text. It has none if it is a level, which may have its own. */
export function pastedLists(text: string): string[] {
  if (text.trimStart().startsWith('{')) return [];
  const { boards, gaps } = findBoards(text);
  if (boards.length > 0) return [];
  const lines = gaps[0].filter(Boolean).flatMap((line) => {
    const moves = MOVES_AFTER_HEADING.exec(line)?.[1];
    return moves ? ['Solution', moves] : line;
  });
  return moveListsIn(lines).map((list) => list.text);
}

/**
 * Which of some lists to play, and from where. One that wins comes before one that merely fits, and going on from the
 * position comes before starting again.
 */
export function fitMoves(puzzle: Puzzle, state: State, lists: readonly string[]): { moves: Move[]; goesOn: boolean } {
  if (lists.length === 0) throw new InputError('there are no moves in that; they are written with l, u, r and d');
  const origins = puzzle.isGoal(state) ? [puzzle.start] : [state, puzzle.start];
  const trials = lists.flatMap((list) => {
    const moves = parseLurd(puzzle, list);
    return origins.map((from) => ({ moves, goesOn: from === state, ...tryMoves(puzzle, moves, from) }));
  });
  const fitting = trials.filter(({ blocked }) => blocked < 0);
  const chosen = fitting.find(({ wins }) => wins) ?? fitting[0];
  if (chosen) return chosen;
  const furthest = trials.reduce((most, { blocked }) => Math.max(most, blocked), 0);
  throw new InputError(`move ${furthest + 1} is blocked, so these moves are not for this level`);
}
