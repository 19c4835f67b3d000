import type { Level } from '../game';
import { MAX_MOVES } from '../limits';
import { findBoards } from './boards';
import { type Collection, type Entry, SPELLINGS } from './collection';
import { expandRuns } from './run-length';

const FIELD = /^;?\s*(title|author|copyright|collection|set)\s*:\s*(.*)$/i;
const ANY_FIELD = /^[a-z -]{1,30}:(\s|$)/i;
const SOLUTION_HEADING = /^;?\s*(best )?solution\b[^:]*:?\s*/i;
const LURD = /^[lurd\d() ]+$/i;
/** Just above a board, a shorter line of these letters is more likely its title: "Dull". */
const SHORTEST_SURE_SOLUTION = 12;

const hasMoves = (line = '') => LURD.test(line) && /[lurd]/i.test(line);

function fieldsOf(notes: readonly string[]): Partial<Record<string, string>> {
  const pairs = notes
    .map((line) => FIELD.exec(line))
    .flatMap((match) => (match?.[2] ? [[match[1].toLowerCase(), match[2]]] : []));
  return Object.fromEntries(pairs.reverse());
}

/** The first solution among a board's notes. */
function solutionIn(notes: readonly string[]): string | undefined {
  const first = notes.findIndex((line) => hasMoves(line.replace(SOLUTION_HEADING, '')));
  if (first < 0) return undefined;
  const end = notes.findIndex((line, index) => index > first && !LURD.test(line));
  const letters = [
    notes[first].replace(SOLUTION_HEADING, ''),
    ...notes.slice(first + 1, end < 0 ? undefined : end),
  ].join('');
  try {
    return expandRuns(letters.replaceAll(' ', ''), MAX_MOVES);
  } catch {
    // A garbled solution does not spoil its level.
    return undefined;
  }
}

function lastParagraph(gap: readonly string[]) {
  const end = gap.findLastIndex((line) => line !== '') + 1;
  const start = end === 0 ? 0 : gap.lastIndexOf('', end - 1) + 1;
  return { start, end, lines: gap.slice(start, end) };
}

/** Splits the lines between two boards into the notes of the first and the heading of the second. */
function splitGap(
  gap: readonly string[],
  isFirst: boolean,
  hasFieldsAbove: boolean,
): [notes: string[], heading: string[]] {
  const { start, end, lines } = lastParagraph(gap);
  const [last = '', before = ''] = lines.toReversed();
  const touchesNext = end === gap.length;
  const touchesLast = start === 0 && !isFirst;
  const followsSolution = SOLUTION_HEADING.test(before)
    ? before.replace(SOLUTION_HEADING, '') === ''
    : hasMoves(before);
  const isSolution =
    SOLUTION_HEADING.test(last) || (hasMoves(last) && (followsSolution || last.length >= SHORTEST_SURE_SOLUTION));
  const isWhole = hasFieldsAbove ? fieldsOf(lines).title !== undefined : touchesNext && start > 0 && !isSolution;
  if (isWhole) return [gap.slice(0, start), lines];
  if (last === '' || isSolution || ANY_FIELD.test(last) || (touchesLast && !touchesNext)) return [[...gap], []];
  return [gap.slice(0, end - 1), [last]];
}

const plainLine = (line: string | undefined) =>
  (line && !ANY_FIELD.test(line) && line.replace(/^;+\s*/, '')) || undefined;

function entryOf(heading: readonly string[], rows: string[], notes: readonly string[]): Entry {
  const fields = fieldsOf([...notes, ...heading]);
  const above = heading.findLast((line) => !line.startsWith(';') && plainLine(line)) ?? heading.findLast(plainLine);
  const below = notes[0]?.startsWith(';') && !SOLUTION_HEADING.test(notes[0]) ? notes[0] : undefined;
  return { title: fields.title ?? plainLine(above ?? below), author: fields.author, rows, solution: solutionIn(notes) };
}

/** Reads `.xsb`, `.sok` and `.txt`. */
export function parseTextCollection(text: string): Collection {
  const { boards, gaps } = findBoards(text);
  // `Title:` belongs below its board, but a file that has one above each of the first two, and none after the last, means above.
  const hasFieldsAbove =
    !fieldsOf(gaps[boards.length]).title &&
    gaps.slice(0, Math.min(2, boards.length)).every((gap) => fieldsOf(lastParagraph(gap).lines).title);
  const splits = gaps.map((gap, index) =>
    index < boards.length ? splitGap(gap, index === 0, hasFieldsAbove) : [gap, []],
  );
  const [header] = splits[0];
  const fields = fieldsOf(header);
  return {
    title: fields.title ?? fields.collection ?? fields.set ?? plainLine(header.find((line) => line !== '')),
    author: fields.author ?? fields.copyright,
    entries: boards.map((rows, index) => entryOf(splits[index][1], rows, splits[index + 1][0])),
  };
}

/** A classic room as `.xsb`. */
export function makeXsb({ width, height, cells, details: { title, author, solution } }: Level): string {
  const kindsOf = (things: readonly { kind: string }[]) => things.map(({ kind }) => kind).join();
  const glyphs = cells.map(
    (things) => SPELLINGS.find(([, spelled]) => kindsOf(spelled) === kindsOf(things))?.[0][0] ?? ' ',
  );
  const rows = Array.from(
    { length: height },
    (_, y) =>
      glyphs
        .slice(y * width, (y + 1) * width)
        .join('')
        .trimEnd() || '-',
  );
  const notes = Object.entries({ Title: title, Author: author, Solution: solution }).filter(([, value]) => value);
  return `${[...rows, ...notes.map(([name, value]) => `${name}: ${value?.replace(/\s+/g, ' ')}`)].join('\n')}\n`;
}
