import type { Level } from '../game';
import { MAX_MOVES } from '../limits';
import { type Collection, type Entry, refuseManyLevels, SPELLINGS } from './collection';
import { expandRuns } from './run-length';

const BOARD_GLYPHS = /^[#@+$*.pPbB _\-\d()|]*[#@+$*.pPbB_\-)|]$/;
/** Between two rows of a board, these are rows too: an empty one, or one with a wrong glyph to be reported. */
const INNER_ROW = /^[ _-]*[#*]|^ *[_-]+$/;
const FIELD = /^;?\s*(title|author|copyright|collection|set)\s*:\s*(.*)$/i;
const ANY_FIELD = /^[\w -]{1,30}:(\s|$)/;
const SOLUTION_HEADING = /^;?\s*(best )?solution\b[^:]*:?\s*/i;
const LURD = /^[lurd\d() ]+$/i;
/** A shorter word of these letters, standing alone, is more likely a title: "Dull". */
const SHORTEST_BARE_SOLUTION = 7;

const isRow = (line = '') => line.includes('#') && BOARD_GLYPHS.test(line);

function withoutCommentBlocks(lines: readonly string[]): string[] {
  const kept: string[] = [];
  let blockStart = -1;
  for (const line of lines) {
    if (/^\s*comment[-_ ]?end\s*:?$/i.test(line)) {
      if (blockStart >= 0) kept.length = blockStart;
      blockStart = -1;
    } else if (/^\s*comment\s*:/i.test(line)) {
      // One that never ends was a one-line note, and the next takes its place.
      blockStart = kept.length;
    } else if (!line.trimStart().startsWith('::')) {
      kept.push(line);
    }
  }
  return kept;
}

function fieldsOf(notes: readonly string[]): Partial<Record<string, string>> {
  const pairs = notes
    .map((line) => FIELD.exec(line))
    .flatMap((match) => (match?.[2] ? [[match[1].toLowerCase(), match[2]]] : []));
  return Object.fromEntries(pairs.reverse());
}

/** The first solution among a board's notes, and the line after its last. */
function findSolution(notes: readonly string[]) {
  let solution = '';
  let isAnnounced = false;
  for (const [index, line] of notes.entries()) {
    const letters = line.replace(SOLUTION_HEADING, '');
    const isMoves = LURD.test(letters) && /[lurd]/i.test(letters);
    if (solution && (!isMoves || letters !== line)) return { solution, end: index };
    isAnnounced ||= letters !== line;
    if (
      isMoves &&
      (solution || isAnnounced || (index === 0 && notes[1] === '') || letters.length >= SHORTEST_BARE_SOLUTION)
    )
      solution += letters;
  }
  return { solution, end: solution ? notes.length : 0 };
}

/** Splits the lines between two boards into the notes of the first and the heading of the second. */
function splitGap(gap: readonly string[], isFirst: boolean): [notes: string[], heading: string[]] {
  const end = gap.findLastIndex((line) => line !== '') + 1;
  const start = Math.max(gap.lastIndexOf('', end - 1) + 1, isFirst ? 0 : findSolution(gap).end);
  const paragraph = gap.slice(start, end);
  const touchesNext = end === gap.length;
  const touchesLast = start === 0 && !isFirst;
  if (touchesNext && !touchesLast && !isFirst) return [gap.slice(0, start), paragraph];
  if (touchesNext && isFirst && start > 0) return [gap.slice(0, start), paragraph];
  const last = paragraph.at(-1);
  if (last === undefined || ANY_FIELD.test(last) || (touchesLast && !touchesNext)) return [[...gap], []];
  return [gap.slice(0, end - 1), [last]];
}

const plainLine = (line: string | undefined) =>
  (line && !ANY_FIELD.test(line) && line.replace(/^;+\s*/, '')) || undefined;

function entryOf(heading: readonly string[], rows: string[], notes: readonly string[]): Entry {
  const fields = fieldsOf([...notes, ...heading]);
  const entry: Entry = { title: fields.title ?? plainLine(heading.findLast(plainLine)), author: fields.author, rows };
  try {
    entry.solution = expandRuns(findSolution(notes).solution.replaceAll(' ', ''), MAX_MOVES) || undefined;
  } catch {
    // A garbled solution does not spoil its level.
  }
  return entry;
}

/** Reads `.xsb`, `.sok` and `.txt`. */
export function parseTextCollection(text: string): Collection {
  const lines = withoutCommentBlocks(
    text
      .replaceAll('\u00a0', ' ')
      .split(/\r\n?|\n/)
      .map((line) => line.trimEnd()),
  );
  const boards: string[][] = [];
  const gaps: string[][] = [[]];
  let inBoard = false;
  lines.forEach((line, index) => {
    const isBoard = isRow(line) || (inBoard && INNER_ROW.test(line) && isRow(lines[index + 1]));
    if (isBoard && !inBoard) {
      refuseManyLevels(boards.push([]));
      gaps.push([]);
    }
    inBoard = isBoard;
    if (isBoard) boards[boards.length - 1].push(line);
    else gaps[boards.length].push(line.trim());
  });

  const splits = gaps.map((gap, index) => (index < boards.length ? splitGap(gap, index === 0) : [gap, []]));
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
