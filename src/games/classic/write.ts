import { InputError } from '../../formats/input-error';
import { type MoveList, tryEntry } from '../collection';
import { type Level, puzzleOf } from '../game';
import { classicLevel, type Entry, SPELLINGS, type WrittenCollection } from './collection';
import { lurdOf, pushesIn } from './lurd';
import { winsAmong } from './move-lists';

const kindsOf = (things: readonly { kind: string }[]) => things.map(({ kind }) => kind).join();

const GLYPHS = new Map(SPELLINGS.map(([glyphs, things]) => [kindsOf(things), glyphs[0]]));

function rowsOf({ width, height, cells }: Level): string[] {
  const glyphs = cells.map((things) => GLYPHS.get(kindsOf(things)) ?? ' ').join('');
  return Array.from({ length: height }, (_, y) => glyphs.slice(y * width, (y + 1) * width));
}

/** A remark that starts so would start a block, or end the one that it is in. */
const BLOCK_WORD = /^\s*comment([-_ ]?end)?\s*(:|$)/i;

/** A blank line would end the board. */
const boardLines = (rows: readonly string[]) => rows.map((row) => row.trimEnd() || '-');

const noteLines = (notes: Record<string, string | undefined>) =>
  Object.entries(notes).flatMap(([name, value]) => (value?.trim() ? `${name}: ${value.replace(/\s+/g, ' ')}` : []));

/** In a block, no remark can be taken for a title, a board or moves. */
const remarkLines = (remarks: readonly string[] = []) =>
  remarks.length > 0
    ? ['Comment:', ...remarks.map((line) => (BLOCK_WORD.test(line) ? `; ${line}` : line)), 'Comment-End:']
    : [];

/** A classic room as `.xsb`. */
export function makeXsb(level: Level): string {
  const { title, author, solution } = level.details;
  const notes = noteLines({ Title: title, Author: author, Solution: solution });
  return `${[...boardLines(rowsOf(level)), ...notes].join('\n')}\n`;
}

const listText = ({ text, isOffered, notes = [] }: MoveList) =>
  [isOffered ? 'Solution' : 'Saved game', text.replace(/[a-z]{70}(?=[a-z])/gi, '$&\n'), ...notes].join('\n');

/** An entry's move lists, with each of `wins` that none of them matches in both moves and pushes. The shortest leads. */
function listsWith(level: Level, lists: readonly MoveList[], wins: readonly string[]): MoveList[] {
  const puzzle = puzzleOf(level);
  const known = [...winsAmong(level, lists)].map((letters) => lurdOf(puzzle, letters));
  const all = [...lists];
  for (const text of wins.map((letters) => lurdOf(puzzle, letters))) {
    const asShort = known.filter((other) => other.length <= text.length);
    if (asShort.some((other) => pushesIn(other) <= pushesIn(text))) continue;
    all.splice(asShort.length > 0 ? all.length : 0, 0, { text, isOffered: true });
    known.push(text);
  }
  return all;
}

/** A board that cannot be played is written as it was, so that the others keep their numbers. */
function paragraphsOf(entry: Entry, wins: readonly string[]): string[] {
  const { title, author, remarks, moveLists = [] } = entry;
  const level = tryEntry({ levelOf: classicLevel }, entry);
  const [rows, lists] =
    level instanceof InputError ? [entry.rows, moveLists] : [rowsOf(level), listsWith(level, moveLists, wins)];
  const lines = [...boardLines(rows), ...noteLines({ Title: title, Author: author }), ...remarkLines(remarks)];
  return [lines.join('\n'), ...lists.map(listText)];
}

/** A collection as `.sok`. `winsAt` gives more solutions for the entry at an index. */
export function makeSok(
  { title, author, remarks, entries }: WrittenCollection,
  winsAt: (index: number) => readonly string[],
) {
  const header = [...noteLines({ Collection: title, Author: author }), ...remarkLines(remarks)].join('\n');
  const paragraphs = [header, ...entries.flatMap((entry, index) => paragraphsOf(entry, winsAt(index)))];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
