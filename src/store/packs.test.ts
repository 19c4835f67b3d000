import { expect, test } from 'vitest';
import { castleCampaign } from '../games/castle/campaign';
import { unescapeName } from '../games/names';
import { openPack } from '../games/pack';
import { keyAndDoor } from '../games/testing';
import { complaint } from '../testing';
import { endingOf, levelAt, levelKey, notePlace, resumeAddress, resumeInPack, tallyOf } from './campaign';
import { visitContext } from './castle/entering';
import { guidanceFor } from './castle/guidance';
import { addToStanding, standingOf } from './castle/standing';
import { goOnward } from './onward';
import { openFile } from './open-file';
import { listPacks, loadPack, loadPacks, playtestPack, removePack, solvedInPack } from './packs';
import { loadLevelRecords } from './paused';
import { isSolved } from './progress';
import { go } from './route';
import { Session } from './session';
import { Browser, exported, importInto, play } from './testing';

const corridors = (...titles) => ({
  format: 2,
  game: 'castle',
  title: 'Corridors',
  rooms: titles.map((title) => ({ title, map: ['<@>'] })),
});

async function open(store, data) {
  const address = await openFile(store, 'castle.json', new TextEncoder().encode(JSON.stringify(data)), false);
  const castle = await loadPack(store, address.split('/')[1]);
  go(store, resumeInPack(store.getState(), castle));
  return castle;
}

/** Plays each run of moves in the room that the last led to. */
async function walk(store, castle, ...legs) {
  let session: Session;
  for (const letters of legs) {
    const [, , slot, spawn] = store.getState().route.address.split('/');
    const context = await visitContext(store, castle, levelAt(castle, slot), spawn && unescapeName(spawn));
    await loadLevelRecords(store, context.key);
    notePlace(store, context.key, context.address);
    session = play(new Session(store, context), letters);
    if (session.attempt.status !== 'playing') goOnward(session);
  }
  return session;
}

const where = (store) => store.getState().route.address;
const treasuresOf = (store, castle) => standingOf(store.getState(), castle).treasures;
const solvedIn = (store, castle) =>
  [...castle.pack.levels.keys()].map((id) => isSolved(store.getState(), levelKey(castle, id)));

test('a castle is played to its ending and its treasure, whatever its ids, and resumes after a reload', async () => {
  const browser = new Browser();
  const store = await browser.openTab();
  const data = keyAndDoor('__proto__', 'a/b #~%', 'in/out');
  const castle = await open(store, data);
  await walk(store, castle, 'l', 'l');
  expect(where(store)).toBe(endingOf(castle));
  go(store, levelKey(castle, '__proto__'));
  await walk(store, castle, 'gl', 'r');
  await browser.wait(2000);
  store.close();

  const later = await browser.openTab();
  expect(resumeAddress(later.getState())).toBe(`${castle.home}/+resume`);
  const again = await open(later, data);
  await walk(later, again, 'rr');
  expect(treasuresOf(later, again)).toEqual(['cup']);
});

test('stairs that name no room follow the order, undo crosses them, and the last brings power', async () => {
  const store = await new Browser().openTab();
  const castle = await open(store, corridors('One', 'Two', 'Three'));
  (await walk(store, castle, 'r', '')).undo();
  expect(where(store)).toBe(levelKey(castle, '1'));
  await walk(store, castle, 'r', 'r', 'l');
  expect([where(store), standingOf(store.getState(), castle).ropes]).toEqual([levelKey(castle, '2'), []]);
  await walk(store, castle, 'r', 'r');
  expect([where(store), standingOf(store.getState(), castle).ropes]).toEqual([endingOf(castle), ['castle/power']]);
});

test('progress is apart from the campaign’s and any other castle’s, though the ids are the same', async () => {
  const store = await new Browser().openTab();
  const data = keyAndDoor('1-1', '1-2');
  const castle = await open(store, data);
  await walk(store, castle, 'l');
  const namesake = { ...data, rooms: [{ id: '1-1', map: ['@>'] }] };
  const others = [await open(store, { ...data, title: 'Another' }), await open(store, namesake), castleCampaign];
  expect([castle, ...others].map((each) => tallyOf(store.getState(), each).solved)).toEqual([1, 0, 0, 0]);
});

test('a revision takes the place of the castle, and what was solved follows its rooms', async () => {
  const store = await new Browser().openTab();
  await walk(store, await open(store, corridors('One', 'Two')), 'r');
  const revised = await open(store, corridors('New', 'One', 'Two'));
  expect(solvedIn(store, revised)).toEqual([false, true, false]);
  expect(listPacks(store.getState()).map(([id, kept]) => solvedInPack(store.getState(), id, kept))).toEqual([1]);
});

test('a revision that moves rooms empties the landings, and one that only adds a room does not', async () => {
  const store = await new Browser().openTab();
  const lying = { '2/pit': { at: 1, piece: { kind: 'box' } } };
  addToStanding(store, await open(store, corridors('One', 'Two')), { landings: lying, treasures: ['cup'] });
  const added = await open(store, corridors('One', 'Two', 'Three'));
  expect(standingOf(store.getState(), added).landings).toEqual({ '2/pit': { kind: 'box' } });
  const moved = await open(store, corridors('One', 'Three', 'Two'));
  expect(standingOf(store.getState(), moved)).toEqual({ landings: {}, ropes: [], treasures: ['cup'] });
});

test('a treasure’s hints are about its own castle', async () => {
  const store = await new Browser().openTab();
  const castle = await open(store, keyAndDoor());
  const hint = async () => (await guidanceFor(store, castle, 'cup', undefined, new AbortController().signal)).text;
  expect(await hint()).toBe('Room 1 has a part in this, and must be solved first.');
  await walk(store, castle, 'l', 'l');
  expect(await hint()).toBe('The room that matters next is Room 1.');
});

test('a castle reaches another tab, and another device with its revisions; the bin takes it from Continue', async () => {
  const browser = new Browser();
  const [store, tab, device] = [await browser.openTab(), await browser.openTab(), await new Browser().openTab()];
  const castle = await open(store, corridors('One', 'Two'));
  const [[id]] = listPacks(store.getState());
  await walk(store, castle, 'r');
  expect(solvedIn(tab, await loadPack(tab, id))).toEqual([true, false]);
  expect(await importInto(device, await exported(store))).toMatchObject({ 'pack-added': 1, solved: 1 });
  await browser.wait(1000);
  await open(store, corridors('One', 'Two', 'Three'));
  expect(await importInto(device, await exported(store))).toEqual({ 'pack-revised': 1 });
  expect(solvedIn(device, await loadPack(device, id))).toEqual([true, false, false]);

  await loadPacks(device);
  await removePack(device, id);
  expect([listPacks(device.getState()), resumeAddress(device.getState())]).toEqual([[], 'pack']);
  expect(await importInto(device, await exported(store))).toEqual({ 'pack-added': 1 });
});

test('a castle with a broken link is refused, and not kept', async () => {
  const store = await new Browser().openTab();
  const data = keyAndDoor();
  expect(await complaint(() => open(store, { ...data, rooms: data.rooms.slice(0, 1) }))).toBe(
    'room "a": cell [0, 0]: this ramp leads to "b", which is not a room here',
  );
  expect(listPacks(store.getState())).toEqual([]);
});

test('a playtest crosses rooms at once, and leaves the save alone', async () => {
  const browser = new Browser();
  const store = await browser.openTab();
  const before = await (await exported(store)).text();
  await playtestPack(store, await openPack(keyAndDoor()), { back: 'editor' });
  const { trial } = store.getState();
  (await walk(store, trial, 'gl', 'rrr')).learn('grab');
  expect(treasuresOf(store, trial)).toEqual(['cup']);
  await browser.wait(2000);
  expect([browser.journal.size, browser.database.size, await (await exported(store)).text()]).toEqual([0, 0, before]);
});
