import { expect, test } from 'vitest';
import { complaint } from '../../testing';
import { decode, readContents } from '../file';
import { puzzleOf } from '../game';
import { classicLevel, tryEntry } from './collection';
import { makeLurd, parseLurd } from './lurd';
import { makeXsb } from './text';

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

test('rows of boxes, wrong glyphs and comments do not split a board', async () => {
  const boards = ['*****\n*@$.*\n*****', '##x##\n#@x.#\n# x$#\n#####', BOARD.replace('.#\n', '.#\n; note\n')];
  expect((await read(boards.join('\n\n'))).entries.map(({ rows }) => rows.length)).toEqual([3, 4, 4]);
});

test('a solution follows its board, wrapped or run-length coded', async () => {
  const { entries } = await read(`${BOARD}\nSolution\nr\nR\n\n${BOARD}\nSolution: 2r\n\nNext\n${BOARD}`);
  expect(entries.map(({ solution }) => solution)).toEqual(['rR', 'rr', undefined]);
});

test('LURD is read in any spelling and written with pushes in capitals', async () => {
  const puzzle = puzzleOf(classicLevel((await read(BOARD)).entries[0]));
  expect(makeLurd(puzzle, parseLurd(puzzle, '2(R\nl) 2r'))).toBe('rlrlrR');
});

test('XML in Latin-1 keeps its accents', async () => {
  const bytes = Uint8Array.from(
    slc(`<LevelCollection Copyright="Zoë &amp; Co"><Level Id="Été">${SLC_ROWS}</Level></LevelCollection>`),
    (char) => char.charCodeAt(0),
  );
  expect(await read(decode(bytes))).toMatchObject({ title: 'Tiny', author: 'Zoë & Co', entries: [{ title: 'Été' }] });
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
  expect(entries.map((entry) => tryEntry(entry).message)).toEqual([
    'there is no player',
    'cell [2, 2]: unknown glyph "X"',
    'the numbers of boxes (2) and goals (1) differ',
    'cell [5, 1]: the walls do not enclose the player',
    'a run expands past the limit of 16641',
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
