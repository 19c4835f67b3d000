import { refuseManyLevels } from './collection';

const GLYPHS = /^[#@+$*.pPbB _\-\d()|]*[#@+$*.pPbB_\-)|]$/;
const ROW_START = /^[ _-]*[#*]/;
/** A row with a wrong glyph still has two sides, and belongs to its board so that it can be reported. */
const TWO_SIDES = /^[ _-]*[#*].*[#*]/;
const PROSE = /(?![pb])\p{L}{2}|\d$/iu;
/** `#2 - B` and `*** 2 ***` are spelled like run-length rows, but their numbers stand as words. */
const NUMBER_AS_WORD = /[# ]\d+[.:)]? /;
const PLAYER = /[@+pP]/;
const COMMENT_START = /^\s*comment\s*:\s*/i;

function isRow(line: string) {
  if (NUMBER_AS_WORD.test(line) && !line.endsWith('#') && !line.includes('|')) return false;
  return GLYPHS.test(line) ? line.includes('#') || ROW_START.test(line) : TWO_SIDES.test(line) && !PROSE.test(line);
}

const isComment = (line: string) => line.trimStart().startsWith(';');

/** Whether a line that is no row by itself, such as one with no wall, could be one when it has rows on both sides. */
function fitsInside(line: string, rowAbove: string) {
  // A board does not end on a row with things in it, so a comment after one is inside the board.
  if (isComment(line)) return /[@+$.]/.test(rowAbove) && !rowAbove.includes('|');
  return GLYPHS.test(line) || TWO_SIDES.test(line);
}

/** Where the board that starts at a line ends. What lies between two runs of rows parts them if each has a player. */
function endOfBoard(lines: readonly string[], first: number): number {
  const skip = (from: number, passes: (line: string) => boolean) => {
    let index = from;
    while (index < lines.length && passes(lines[index])) index++;
    return index;
  };
  let hasPlayer = false;
  let end = first;
  for (let next = first; ; next = skip(end, (line) => !isRow(line) && fitsInside(line, lines[end - 1]))) {
    const run = lines.slice(next, skip(next, isRow));
    const addsPlayer = run.some((row) => PLAYER.test(row));
    if (run.length === 0 || (hasPlayer && addsPlayer)) return end;
    hasPlayer ||= addsPlayer;
    end = next + run.length;
  }
}

/** Takes the comment blocks out of some lines. Each is filed under the index of the kept line that follows it. */
function splitComments(lines: readonly string[]) {
  const kept: string[] = [];
  const blocks: string[][] = [];
  const file = (index: number, block: readonly string[]) => {
    blocks[index] ??= [];
    for (const line of block) if (line.trim()) blocks[index].push(line);
  };
  let blockStart = -1;
  for (const line of lines) {
    if (/^\s*comment[-_ ]?end\s*:?$/i.test(line)) {
      if (blockStart >= 0) file(blockStart, kept.splice(blockStart));
      blockStart = -1;
    } else if (COMMENT_START.test(line)) {
      // One that never ends was a one-line note, and the next takes its place.
      blockStart = kept.length;
      file(blockStart, [line.replace(COMMENT_START, '')]);
    } else if (!line.trimStart().startsWith('::')) {
      kept.push(line);
    }
  }
  return { lines: kept, blocks };
}

/**
 * Splits a text into its boards and the lines round them: there is one more gap than there are boards. Each gap's
 * comment blocks stand apart, since they may hold anything.
 */
export function findBoards(text: string): { boards: string[][]; gaps: string[][]; comments: string[][] } {
  const { lines, blocks } = splitComments(
    text
      .replaceAll('\u00a0', ' ')
      .split(/\r\n?|\n/)
      .map((line) => line.trimEnd()),
  );
  const boards: string[][] = [];
  const gaps: string[][] = [[]];
  const starts: number[] = [];
  for (let first = 0; first < lines.length; first++) {
    if (!isRow(lines[first])) {
      gaps[boards.length].push(lines[first].trim());
      continue;
    }
    const end = endOfBoard(lines, first);
    const rows = lines.slice(first, end).filter((line) => !isComment(line));
    const start = first;
    first = end - 1;
    // A line or two of walls or stars alone is only a rule between notes.
    if (rows.length < 3 && !rows.some((row) => /[^#* ]/.test(row))) continue;
    refuseManyLevels(boards.push(rows));
    starts.push(start);
    gaps.push([]);
  }
  const comments = gaps.map((_, gap) =>
    blocks.slice((starts[gap - 1] ?? -1) + 1, (starts[gap] ?? lines.length) + 1).flat(),
  );
  return { boards, gaps, comments };
}
