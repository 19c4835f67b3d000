import { expect, test } from 'vitest';
import { readCollection, SHIPPED } from '../registry';

const CORNER = '######\n#    #\n#@$  #\n#   .#\n######';
const gist = (collection) => ({
  title: collection.title,
  author: collection.author,
  remarks: collection.remarks,
  entries: collection.entries.map((entry) => ({ ...entry, rows: collection.boardName(entry) })),
});
const rewritten = async (text, wins = []) => (await readCollection(text)).write(() => wins);

test.each([
  ['no words', `${CORNER}\n\n${CORNER}`],
  [
    'titles that look like something else',
    `Set: #1#\n\n${['Dull', 'Solution', '#$.#', 'a: b'].map((title) => `${CORNER}\nTitle: ${title}`).join('\n\n')}`,
  ],
  ['authors alone', `Author: Ann\n\n${CORNER}\nAuthor: Bo\n\n${CORNER}`],
  ['a bad board and run lengths', `Pair\n\n; One\n####\n#@$#\n####\n\n; Two\n5#|#@$.#|5#`],
  ['long and short lists', `${CORNER}\n\nSolution\n${'ud'.repeat(33)}RRurD\n\nSaved game\n2r*\n\n${CORNER}`],
])('a collection with %s reads back as it was written', async (_, text) => {
  expect(gist(await readCollection(await rewritten(text)))).toEqual(gist(await readCollection(text)));
});

test('terms, comments and the credit for a solution are written again', async () => {
  const text = [
    '; Pair\n; Copyright: Ann\n; Free to copy\n',
    `; One\n${CORNER}\nDate: 2001\nComment: Like\n#####\n#@$.#\nComment-End:\n\nSolution\nRRurD\nAuthor: Bo\n`,
    `; Two\n${CORNER}\nComment: Dull`,
  ].join('\n');
  expect(await readCollection(await rewritten(text))).toMatchObject({
    title: 'Pair',
    author: 'Ann',
    remarks: ['Free to copy'],
    entries: [
      {
        author: undefined,
        remarks: ['Date: 2001', 'Like', '#####', '#@$.#'],
        moveLists: [{ notes: ['Author: Bo'] }],
      },
      { title: 'Two', remarks: ['Dull'] },
    ],
  });
  const slc = `<SokobanLevels><Description>\n Free to copy\n Comment-End:</Description><LevelCollection>
    <Level><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>`;
  expect((await readCollection(await rewritten(slc))).remarks).toEqual(['Free to copy', '; Comment-End:']);
});

test('the collection that comes with the game reads back, and each level has a title and a win', async () => {
  const shipped = await readCollection(await SHIPPED.loadText());
  expect(gist(await readCollection(shipped.write(() => [])))).toEqual(gist(shipped));
  for (const entry of shipped.entries)
    expect(shipped.levelOf(entry).details).toMatchObject({ title: expect.any(String), solution: expect.any(String) });
});

test('a solution is added, in front, only if it betters those in the file', async () => {
  const lists = async (own, found) => (await rewritten(`${CORNER}\nSolution: ${own}`, [found])).match(/^[lurd]+$/gim);
  expect(await lists('udRRurD', 'rrurd')).toEqual(['RRurD', 'udRRurD']);
  expect(await lists('RRurD', 'udrrurd')).toEqual(['RRurD']);
  expect(await lists('ll', 'rrurd')).toEqual(['RRurD', 'll']);
});

test('a board has one name however it is spelled, padded or walled, and another once it plays differently', async () => {
  const nameOf = async (rows) => (await readCollection(CORNER)).boardName({ rows });
  const name = await nameOf(['#####', '#@$.#', '#####']);
  for (const rows of [['5#|#pb.#|5#'], ['-', '--#####-', '--#@$.#', '__#####'], [' ###', '#@$.##', ' ###']])
    expect(await nameOf(rows)).toBe(name);
  for (const rows of [['5#|#.$@#|5#'], ['6#|#@$.-#|6#'], ['7#|#@$.#*#|7#']]) expect(await nameOf(rows)).not.toBe(name);
  // Saves go by it.
  expect(name).toMatchInlineSnapshot(`"1f4zi4m03n1m6x"`);
});

test.each([
  ['after a move list', `${CORNER}\nSolution: RRurD\nAuthor: Ann\nDo not pass on.`, 'Do not pass on.'],
  ['at the end', `${CORNER}\n\nSolution\nRRurD\n\nThanks for playing!`, 'Thanks for playing!'],
  ['below a false heading', `${CORNER}\nSolution is hard to see\nAuthor: Bo`, 'Author: Bo\nComment:\nSolution is hard'],
  ['of moves with no colon', `${CORNER}\nSolution/Moves 5/3 RRurD`, 'Solution/Moves 5/3 RRurD'],
  ['of a title', `${CORNER}\n\nSnapshot of Paris\n${CORNER}`, 'Title: Snapshot of Paris'],
])('words %s are written back', async (_, text, words) => {
  const once = await rewritten(text);
  expect(once).toContain(words);
  expect(await rewritten(once)).toBe(once);
});
