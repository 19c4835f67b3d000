import { findBoards } from './boards';
import type { Entry, WrittenCollection } from './collection';
import { ANY_NOTE, afterHeading, holdsMoves, isMoves, isMovesHeading, moveListsIn } from './move-lists';

const FIELD = /^;?\s*(title|author|copyright|collection|set)\s*:\s*(.*)$/i;
/** Notes that programs write. Any other `name: value` is a title if it stands where a title does. */
const USUAL_NOTE =
  /^;?\s*(title|author|copyright|collection|set|solution|solver|date[a-z ]*|time|difficulty|moves|pushes|notes?|description|e-?mail|url|web ?site|homepage)\s*:/i;
/** Just above a board, a shorter line of these letters is more likely its title: "Dull". */
const SHORTEST_SURE_MOVES = 12;

function fieldsOf(notes: readonly string[]): Partial<Record<string, string>> {
  const pairs = notes
    .map((line) => FIELD.exec(line))
    .flatMap((match) => (match?.[2] ? [[match[1].toLowerCase(), match[2]]] : []));
  return Object.fromEntries(pairs.reverse());
}

function lastParagraph(gap: readonly string[]) {
  const end = gap.findLastIndex((line) => line !== '') + 1;
  const start = end === 0 ? 0 : gap.lastIndexOf('', end - 1) + 1;
  return { start, end, lines: gap.slice(start, end) };
}

/** Whether a line of the paragraph before a board belongs to a move list of the board before that. */
function isOfMoves(lines: readonly string[], index: number, touchesNext: boolean) {
  const [line, before = ''] = [lines[index], lines[index - 1]];
  // With no moves, it may be a title: "Snapshot of Paris".
  if (isMovesHeading(line)) return holdsMoves(line);
  if (!isMoves(line)) return false;
  if (line.length >= SHORTEST_SURE_MOVES) return true;
  if (isMovesHeading(before)) return afterHeading(before) === '' || !touchesNext;
  return isMoves(before) || (index > 0 && !touchesNext);
}

/** Splits the lines between two boards into the notes of the first and the heading of the second. */
function splitGap(
  gap: readonly string[],
  isFirst: boolean,
  hasFieldsAbove: boolean,
): [notes: string[], heading: string[]] {
  const { start, end, lines } = lastParagraph(gap);
  const last = lines.at(-1) ?? '';
  const touchesNext = end === gap.length;
  const touchesLast = start === 0 && !isFirst;
  const lastOfMoves = lines.findLastIndex((_, index) => isOfMoves(lines, index, touchesNext));
  const isWhole = hasFieldsAbove ? fieldsOf(lines).title !== undefined : touchesNext && start > 0 && lastOfMoves < 0;
  if (isWhole) return [gap.slice(0, start + lastOfMoves + 1), lines.slice(lastOfMoves + 1)];
  const isNote = USUAL_NOTE.test(last) || (ANY_NOTE.test(last) && lines.length > 1);
  if (lastOfMoves === lines.length - 1 || isNote || (touchesLast && !touchesNext)) return [[...gap], []];
  return [gap.slice(0, end - 1), [last]];
}

const asTitle = (line: string | undefined) =>
  (line && !USUAL_NOTE.test(line) && line.replace(/^;+\s*/, '')) || undefined;

/** Of the lines above a board, a bare one is the likeliest title, then a comment, then one shaped like a note. */
function titleIn(heading: readonly string[]) {
  const candidates = heading.filter(asTitle);
  const plain = candidates.filter((line) => !ANY_NOTE.test(line));
  return asTitle(plain.findLast((line) => !line.startsWith(';')) ?? plain.at(-1) ?? candidates[0]);
}

/** The lines that say more than a title and an author do. */
const remarksIn = (lines: readonly string[], known: readonly (string | undefined)[]) =>
  lines
    .map((line) => line.replace(/^;+\s*/, ''))
    .filter((line) => line !== '' && !known.includes(line) && !known.includes(FIELD.exec(line)?.[2] ?? line));

function entryOf(heading: readonly string[], rows: string[], notes: readonly string[], comments: string[]): Entry {
  // Whatever follows a move list is that list's: its `Author:` found the moves, and did not draw the level.
  const hasMoves = notes.some(holdsMoves);
  const own = hasMoves
    ? notes.slice(
        0,
        notes.findIndex((line) => isMovesHeading(line) || isMoves(line)),
      )
    : notes;
  const { lists: moveLists, rest } = moveListsIn(notes);
  const { title: named, author } = fieldsOf([...own, ...heading]);
  const below = own[0]?.startsWith(';') ? asTitle(own[0]) : undefined;
  const title = named ?? titleIn(heading) ?? below ?? fieldsOf(notes).title;
  const remarks = [...remarksIn([...heading, ...rest], [title, author]), ...comments];
  return { title, author, rows, remarks, moveLists };
}

/** Reads `.xsb`, `.sok` and `.txt`. */
export function parseTextCollection(text: string): WrittenCollection {
  const { boards, gaps, comments } = findBoards(text);
  // `Title:` belongs below its board, but a file that has one above each of the first two, and none after the last, means above.
  const hasFieldsAbove =
    !fieldsOf(gaps[boards.length]).title &&
    gaps.slice(0, Math.min(2, boards.length)).every((gap) => fieldsOf(lastParagraph(gap).lines).title);
  const splits = gaps.map((gap, index) =>
    index < boards.length ? splitGap(gap, index === 0, hasFieldsAbove) : [gap, []],
  );
  const [header] = splits[0];
  const fields = fieldsOf(header);
  const title = fields.title ?? fields.collection ?? fields.set ?? asTitle(header.find((line) => line !== ''));
  const author = fields.author ?? fields.copyright;
  return {
    title,
    author,
    remarks: [...remarksIn(header, [title, author]), ...comments[0]],
    entries: boards.map((rows, index) => entryOf(splits[index][1], rows, splits[index + 1][0], comments[index + 1])),
  };
}
