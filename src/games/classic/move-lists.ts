import { InputError, orInputError } from '../../formats/input-error';
import { parseMoves } from '../../formats/moves';
import type { MoveList } from '../collection';
import { type Level, puzzleOf } from '../game';
import { plainLurd, tryMoves } from './lurd';

const HEADING = /^;?\s*(?:(?:best )?(solution)|saved? ?game|(?:reverse mode )?snapshot)\b[^:]*:?\s*/i;
export const ANY_NOTE = /^[a-z -]{1,30}:(\s|$)/i;
const MOVE_GLYPHS = /^[lurd\d()[\]* ]+$/i;
/** Each may expand to a million moves, so a file cannot have every one of its lists played. */
const MOST_LISTS_TRIED = 20;

export const isMovesHeading = (line: string) => HEADING.test(line);

/** What follows the heading on a line, if it has one. */
export const afterHeading = (line: string) => line.replace(HEADING, '');

export const isMoves = (line: string) => MOVE_GLYPHS.test(line) && /[lurd[]/i.test(line);

/** Whether a line is moves, after any heading. */
export const holdsMoves = (line: string) => isMoves(afterHeading(line));

/** The move lists among some notes, and the `rest`: every line that is no part of one, nor its heading. */
export function moveListsIn(notes: readonly string[]): { lists: MoveList[]; rest: string[] } {
  const lists: MoveList[] = [];
  const rest: string[] = [];
  let isOffered = true;
  for (let index = 0; index < notes.length; index++) {
    const line = notes[index];
    let text = afterHeading(line);
    if (isMovesHeading(line)) isOffered = HEADING.exec(line)?.[1] !== undefined;
    else if (line !== '' && !line.includes(':') && !isMoves(line)) isOffered = false;
    if (!isMoves(text)) {
      if (line !== '') rest.push(line);
      continue;
    }
    const above = notes[index - 1] ?? '';
    if (!isMovesHeading(line) && isMovesHeading(above) && above === rest.at(-1)) rest.pop();
    while (MOVE_GLYPHS.test(notes[index + 1] ?? '')) text += notes[++index];
    const below: string[] = [];
    while (ANY_NOTE.test(notes[index + 1] ?? '') && !isMovesHeading(notes[index + 1])) below.push(notes[++index]);
    lists.push({ text, isOffered, notes: below });
    isOffered = false;
  }
  return { lists, rest };
}

/** A reverse game, or a garbled list, has no moves to play. It does not spoil its level. */
function lettersOf({ text }: MoveList): string | undefined {
  const letters = orInputError(() => plainLurd(text));
  return letters instanceof InputError ? undefined : letters;
}

/** The first list that is offered as a solution, whether or not it is one. */
export function offeredSolution(lists: readonly MoveList[]): string | undefined {
  const offered = lists.find(({ isOffered }) => isOffered);
  return offered && lettersOf(offered);
}

/** The letters of each list that wins, those offered as solutions before the rest. */
export function* winsAmong(level: Level, lists: readonly MoveList[] = []): Generator<string, undefined> {
  if (lists.length === 0) return;
  const puzzle = puzzleOf(level);
  for (const list of lists.toSorted((a, b) => Number(b.isOffered) - Number(a.isOffered)).slice(0, MOST_LISTS_TRIED)) {
    const letters = lettersOf(list);
    if (letters && tryMoves(puzzle, parseMoves(puzzle, letters)).wins) yield letters;
  }
}
