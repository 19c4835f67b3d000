import { InputError } from '../../formats/input-error';
import { parseMoves } from '../../formats/moves';
import type { Puzzle } from '../../sim/puzzle';
import { type Level, puzzleOf } from '../game';
import { plainLurd } from './lurd';

/** A solution or a saved game, as written below a board. */
export interface MoveList {
  readonly text: string;
  /** Whether the file offers it as a solution, by calling it one or by calling it nothing. */
  readonly isOffered: boolean;
}

const HEADING = /^;?\s*(?:(?:best )?(solution)|saved? ?game|(?:reverse mode )?snapshot)\b[^:]*:?\s*/i;
const MOVE_GLYPHS = /^[lurd\d()[\]* ]+$/i;
/** Each may expand to a million moves, so a file cannot have every one of its lists played. */
const MOST_LISTS_TRIED = 20;

export const isMovesHeading = (line: string) => HEADING.test(line);

/** What follows the heading on a line, if it has one. */
export const afterHeading = (line: string) => line.replace(HEADING, '');

export const isMoves = (line: string) => MOVE_GLYPHS.test(line) && /[lurd[]/i.test(line);

export function moveListsIn(notes: readonly string[]): MoveList[] {
  const lists: MoveList[] = [];
  let isOffered = true;
  for (let index = 0; index < notes.length; index++) {
    const line = notes[index];
    let text = afterHeading(line);
    if (isMovesHeading(line)) isOffered = HEADING.exec(line)?.[1] !== undefined;
    else if (line !== '' && !line.includes(':') && !isMoves(line)) isOffered = false;
    if (!isMoves(text)) continue;
    while (MOVE_GLYPHS.test(notes[index + 1] ?? '')) text += notes[++index];
    lists.push({ text, isOffered });
    isOffered = false;
  }
  return lists;
}

/** A reverse game, or a garbled list, has no moves to play. It does not spoil its level. */
function lettersOf({ text }: MoveList): string | undefined {
  try {
    return plainLurd(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The first list that is offered as a solution, whether or not it is one. */
export function offeredSolution(lists: readonly MoveList[]): string | undefined {
  const offered = lists.find(({ isOffered }) => isOffered);
  return offered && lettersOf(offered);
}

function wins(puzzle: Puzzle, letters: string) {
  const state = puzzle.start.slice();
  for (const move of parseMoves(puzzle, letters)) puzzle.step(state, move);
  return puzzle.status(state) === 'won';
}

/** The first list that wins, those offered as solutions before the rest. */
export function winningSolution(level: Level, lists: readonly MoveList[]): string | undefined {
  if (lists.length === 0) return undefined;
  const puzzle = puzzleOf(level);
  return lists
    .toSorted((a, b) => Number(b.isOffered) - Number(a.isOffered))
    .slice(0, MOST_LISTS_TRIED)
    .map(lettersOf)
    .find((letters) => letters && wins(puzzle, letters));
}
