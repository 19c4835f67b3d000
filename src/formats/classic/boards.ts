import { refuseManyLevels } from './collection';

const CLEAN_ROW = /^[#@+$*.pPbB _\-\d()|]*[#@+$*.pPbB_\-)|]$/;
/** A row with a wrong glyph still starts like one, and belongs to its board so that it can be reported. */
const ROW_START = /^[ _-]*[#*]/;
const EMPTY_ROW = /^ *[_-]+$/;
const PROSE = /[ac-oq-z]{2}|[ac-oq-z][pb]|\d$/i;

const isRow = (line: string) =>
  (line.includes('#') && CLEAN_ROW.test(line)) || (ROW_START.test(line) && !PROSE.test(line));
const isComment = (line: string) => line.trimStart().startsWith(';');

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

/** Splits a text into its boards and the lines round them: there is one more gap than there are boards. */
export function findBoards(text: string): { boards: string[][]; gaps: string[][] } {
  const lines = withoutCommentBlocks(
    text
      .replaceAll('\u00a0', ' ')
      .split(/\r\n?|\n/)
      .map((line) => line.trimEnd()),
  );
  const boards: string[][] = [];
  const gaps: string[][] = [[]];
  for (let first = 0; first < lines.length; first++) {
    if (!isRow(lines[first])) {
      gaps[boards.length].push(lines[first].trim());
      continue;
    }
    let last = first;
    for (let next = first + 1; next < lines.length; next++) {
      // A board does not end on a row with things in it, so a comment after one is inside the board.
      const isInnerComment = isComment(lines[next]) && /[@+$.]/.test(lines[last]) && !lines[last].includes('|');
      if (isRow(lines[next])) last = next;
      else if (!ROW_START.test(lines[next]) && !EMPTY_ROW.test(lines[next]) && !isInnerComment) break;
    }
    const rows = lines.slice(first, last + 1).filter((line) => !isComment(line));
    first = last;
    // A line or two of walls or stars alone is only a rule between notes.
    if (rows.length < 3 && !rows.some((row) => /[^#* ]/.test(row))) continue;
    refuseManyLevels(boards.push(rows));
    gaps.push([]);
  }
  return { boards, gaps };
}
