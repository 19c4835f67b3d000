import { expect, test } from 'vitest';
import { MAX_SIDE } from '../../formats/limits';
import { complaint } from '../../testing';
import { tryEntry } from '../collection';
import { readContents } from '../file';
import { puzzleOf } from '../game';
import { classicLevel } from './collection';
import { makeLurd, parseLurd } from './lurd';
import { makeXsb } from './write';

const BOARD = '######\n#@ $.#\n# *  #\n######';
const read = async (text) => (await readContents(text)).collection;
const boardOf = (entry) => makeXsb({ ...classicLevel(entry), details: {} }).trimEnd();
const slc = (body) =>
  `<?xml version="1.0" encoding="ISO-8859-1"?>\n<SokobanLevels><Title>Tiny</Title>${body}</SokobanLevels>`;
const SLC_ROWS = BOARD.split('\n')
  .map((row) => `<L>${row}</L>`)
  .join('');

test.each([
  ['other letters', '######\n#p b.#\n# B  #\n######'],
  ['dashes and underscores', '######\n#@-$.#\n#_*__#\n######'],
  ['run lengths', '6#|#@-$.#|#-*2-#|3(##)'],
  ['Windows line ends and trailing space', BOARD.replaceAll('\n', '  \r\n')],
  ['old Mac line ends', BOARD.replaceAll('\n', '\r')],
  ['an indent', BOARD.replace(/^/gm, '    ')],
  ['comments that look like boards', `:: #####\nComment:\n####\n#@.#\nComment-End:\n${BOARD}\n; ###`],
  ['XML', slc(`<LevelCollection><Level Id="1">${SLC_ROWS}</Level></LevelCollection>`)],
])('a board is read with %s', async (_, text) => {
  expect((await read(text)).entries.map(boardOf)).toEqual([BOARD]);
});

test('titles stand above a board or below it', async () => {
  const text = `Title: Set\nAuthor: Ann\n\n; One\n\n${BOARD}\n\nDull\n${BOARD}\n\n;3\n${BOARD}\nAuthor: Bo\nTitle: Three\n\n${BOARD}\n; Five\n${BOARD}`;
  const { title, author, entries } = await read(text);
  expect([title, author]).toEqual(['Set', 'Ann']);
  expect(entries.map((entry) => [entry.title, entry.author].join())).toEqual([
    'One,',
    'Dull,',
    'Three,Bo',
    ',',
    'Five,',
  ]);
});

test.each([
  [`Title: One\nAuthor: A\n\n${BOARD}\n\nTitle: Two\n\n${BOARD}`, ['One', 'Two']],
  [`Title: One\n${BOARD}\nTitle: Two\n${BOARD}`, ['One', 'Two']],
  [`Level 1: Start\n${BOARD}\n\nTwo\n; a remark\n${BOARD}`, ['Level 1: Start', 'Two']],
  [`${BOARD}\n; One\n\n${BOARD}\n; Two`, ['One', 'Two']],
  [`##########\n\n# One\n${BOARD}\nSolution: rR\nDull\n${BOARD}`, ['# One', 'Dull']],
])('titles are found in other layouts: $1', async (text, titles) => {
  expect((await read(text)).entries.map(({ title }) => title)).toEqual(titles);
});

test.each(['Part one: The start', '#1 - A', '#2 - B', '#3', '#4b?', '# Уровень', '*** 5 ***', 'B', '1-2'])(
  '%j is a title, however it is spaced',
  async (title) => {
    for (const [above, below] of [
      ['\n', '\n'],
      ['\n\n', '\n'],
      ['\n\n', '\n\n'],
    ]) {
      const { entries } = await read([1, 2].map(() => title + below + BOARD).join(above));
      expect(entries.map((entry) => [entry.title, boardOf(entry)])).toEqual(Array(2).fill([title, BOARD]));
    }
  },
);

test('a note is not a title', async () => {
  const text = `${BOARD}\nTheme: snow\n\n${BOARD}\n\nDate: 2001\n${BOARD}\n\n; Author: Ann\n${BOARD}`;
  expect((await read(text)).entries.map(({ title }) => title)).toEqual(Array(4).fill(undefined));
});

test.each(['  $ .', ' . $', '-B--B', '4-', '6*', '--'])(
  'the row %j has no wall, and stays in its board',
  async (row) => {
    const { entries } = await read(`${BOARD}\n${row}\n######\n\n${BOARD}`);
    expect(entries.map((entry) => classicLevel(entry).height)).toEqual([6, 4]);
  },
);

test('a level of 200×200 opens', async () => {
  const rows = ['200#', '#@$.195-#', ...Array(197).fill('#198-#'), '200#'];
  expect(classicLevel((await read(rows.join('|'))).entries[0])).toMatchObject({ width: 200, height: 200 });
});

test('rows of boxes, wrong glyphs and comments do not split a board', async () => {
  const boards = ['*****\n*@$.*\n*****', '##x##\n#@x.#\n# x$#\n#####', BOARD.replace('.#\n', '.#\n; note\n')];
  expect((await read(boards.join('\n\n'))).entries.map(({ rows }) => rows.length)).toEqual([3, 4, 4]);
});

test('a solution follows its board, wrapped or run-length coded', async () => {
  const { entries } = await read(`${BOARD}\nSolution\nr\nR\n\n${BOARD}\nSolution: 2r\n\nNext\n${BOARD}`);
  expect(entries.map((entry) => classicLevel(entry).details.solution)).toEqual(['rR', 'rr', undefined]);
});

test.each([
  ['a saved game before it', 'Saved game\nd\n\nSolution\nrR', 'rR'],
  ['lists with titles of their own', 'First try\nrl\n\nSecond try\nrlrR', 'rlrR'],
  ['a wrong one before it', 'Solution/Moves\nr\nSolution/Pushes\nrR', 'rR'],
  ['a garbled one before it', 'Solution: 2(r\n\nSolution: rR', 'rR'],
  ['the current position marked', 'Solution\nr*R', 'rR'],
  ['the mark at the start of a line', 'Solution\nr\n*R', 'rR'],
  ['a reverse game before it', 'Solution in reverse\n[rr]\nrR\n\nForwards\nrlrR', 'rlrR'],
  ['only a reverse game', 'Solution\n[]Lr[d]', undefined],
  ['only a saved game', 'Snapshot 1/0\nr', undefined],
  ['only a wrong one, which is kept for check to report', 'Solution\nl', 'l'],
])('the solution is the list that wins, with %s', async (_, notes, solution) => {
  const { entries } = await read(`${BOARD}\n\n${notes}\n\n${BOARD}`);
  expect(entries.map((entry) => classicLevel(entry).details)).toEqual([
    { rules: 'classic', solution },
    { rules: 'classic' },
  ]);
});

test.each([
  ['\nSolution\nrR\nAuthor: Solver\n', undefined],
  ['\nSolution\nrR\nAuthor: Solver', undefined],
  ['\nSolution\nAuthor: Solver\nrR\n', undefined],
  ['Author: Ann\n\nMy best\nrR\nAuthor: Solver\n', 'Ann'],
])('the author of a solution is credited with no level: %j', async (notes, author) => {
  const { entries } = await read(`${BOARD}\n${notes}\n${BOARD}`);
  expect(entries.map((entry) => entry.author)).toEqual([author, undefined]);
  expect(classicLevel(entries[0]).details.solution).toBe('rR');
});

test('LURD is read in any spelling and written with pushes in capitals', async () => {
  const puzzle = puzzleOf(classicLevel((await read(BOARD)).entries[0]));
  expect(makeLurd(puzzle, parseLurd(puzzle, '2(R\nl) *2r'))).toBe('rlrlrR');
  expect(() => parseLurd(puzzle, '[]L')).toThrow('reverse');
});

test('a bad level is reported by its cause, and the others still open', async () => {
  const boards = [
    BOARD.replace('@', ' '),
    BOARD.replace('*', 'X'),
    BOARD.replace('.', ' '),
    BOARD.replace('.#', '.'),
    '999999#|#@$.#',
    BOARD,
  ];
  const { entries } = await read(boards.join('\n\n'));
  expect(entries.map((entry) => tryEntry({ levelOf: classicLevel }, entry).message)).toEqual([
    'there is no player',
    'cell [2, 2]: unknown glyph "X"',
    'the numbers of boxes (2) and goals (1) differ',
    'cell [5, 1]: the walls do not enclose the player',
    `a run expands past the limit of ${(MAX_SIDE + 1) ** 2}`,
    undefined,
  ]);
});

test('a file with no level, or with too many, says so', async () => {
  expect(await complaint(() => read('Dear diary'))).toBe('there is no level in it');
  expect((await read(`${BOARD}\n\n`.repeat(20_000))).entries).toHaveLength(20_000);
  expect(await complaint(() => read(`${BOARD}\n\n`.repeat(20_001)))).toBe(
    'the file has more than the limit of 20000 levels',
  );
});
