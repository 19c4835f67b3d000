import { expect, test } from 'vitest';
import { keyAndDoor, packOf } from '../games/testing';
import { collectionContext, loadShelved, solvedIn } from './classic/levels';
import { listCollections } from './collections';
import { listDrafts } from './drafts';
import { openFile } from './open-file';
import { Session } from './session';
import { Browser, play, roomData } from './testing';

const ROOM = JSON.stringify(roomData('@.>'));
const BOARD = '#####\n#@$.#\n#####\n';
const PAIR = `Title: Pair\nAuthor: Ann\n\n${BOARD}\n######\n#@$$.#\n######\n`;

async function open(text, forEditing = false) {
  const store = await new Browser().openTab();
  return { store, address: await openFile(store, 'file.txt', new TextEncoder().encode(text), forEditing) };
}

test.each([
  ['a level', ROOM, false, /^file\/\w+$/, 0],
  ['a level', ROOM, true, /^editor\/\w+$/, 1],
  ['one board', BOARD, false, /^classic\/\w+\/1$/, 0],
  ['one board', BOARD, true, /^editor\/\w+$/, 1],
  ['a collection', PAIR, true, /^editor\/\w+$/, 1],
  ['a collection past the limit of a pack', `${BOARD}\n`.repeat(501), true, /^classic\/\w+$/, 0],
  ['a castle', JSON.stringify(keyAndDoor()), true, /^editor\/\w+$/, 1],
])('$0, for editing: $2', async (_, text, forEditing, expected, drafts) => {
  const { store, address } = await open(text, forEditing);
  expect([address, listDrafts(store.getState()).length]).toEqual([expect.stringMatching(expected), drafts]);
});

test('a collection’s levels are played by number, and a bad one is refused by its own', async () => {
  const { store, address } = await open(PAIR);
  const [{ id }] = listCollections(store.getState());
  const context = await collectionContext(store, id, 1);
  play(new Session(store, context), 'r');
  expect(context).toMatchObject({ caption: 'Pair · 1 of 2 · Ann', next: `${address}/2` });
  expect(solvedIn(store.getState(), await loadShelved(store, id))).toEqual([true, false]);
  await expect(collectionContext(store, id, 2)).rejects.toThrow(/^level 2: the numbers of boxes/);
  await expect(collectionContext(store, id, 3)).rejects.toThrow('no level 3');
});

test('a castle that cannot be played is refused with its data, for the editor', async () => {
  const rooms = [{ map: ['@>'] }, { title: 'Pit', map: ['@?'] }];
  await expect(open(JSON.stringify(packOf(rooms)))).rejects.toMatchObject({
    message: 'room 2 ("Pit"): cell [1, 0]: unknown glyph "?"',
    mendable: packOf(rooms),
  });
});
