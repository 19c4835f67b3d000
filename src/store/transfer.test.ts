import { describe, expect, test } from 'vitest';
import { readContents } from '../games/file';
import { enqueue } from '../sim/camp/queue';
import { complaint } from '../testing';
import { deleteExpired, deleteForGood, listBin, moveToBin, restore } from './bin';
import { campOf, orderCamp, tendCamp } from './camp/camp';
import { content } from './camp/content';
import { addCollection, listCollections, loadCollection } from './collections';
import { addDraft, editDraft, listDrafts, loadDrafts } from './drafts';
import { attemptsSetAside, takeUp } from './paused';
import { changeSettings, settingsOf } from './settings';
import { Browser, DAY, enter, exported, importInto, noticesOf, play } from './testing';
import { exportSave, previewImport } from './transfer';

const CRATES = 'Title: Crates\n\n#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n';

async function device(lateBy = 0) {
  const browser = new Browser();
  browser.now += lateBy;
  const store = await browser.openTab();
  await loadDrafts(store);
  return Object.assign(store, { browser });
}

const addCrates = async (store) => addCollection(store, (await readContents(CRATES)).collection, CRATES, 'crates.txt');
const titles = (store) => listDrafts(store.getState()).map(({ title }) => title);
const binned = (store, kind = 'draft') => listBin(store.getState(), kind, store.clock.now()).map(({ title }) => title);
const carry = async (from, to) => importInto(to, await exported(from));

describe('attempts', () => {
  test.each([
    ['later', 1000, { 'attempt-taken': 1, 'attempt-set-aside': 1 }, [1, 200]],
    ['earlier', -1000, { 'attempt-set-aside': 1 }, [200, 1]],
  ])('200 moves here and a %s one move there can both be had', async (_, lateBy, effects, moves) => {
    const [here, there] = [await device(), await device(lateBy)];
    const session = play(await enter(here, '@..|...'), 'rl'.repeat(100));
    play(await enter(there, '@..|...'), 'd');
    expect([await carry(there, here), session.isOvertaken]).toEqual([effects, lateBy > 0]);
    expect(await carry(there, here), 'a second import').toEqual({});

    for (const expected of [...moves, moves[0]]) {
      expect((await enter(here, '@..|...')).attempt.history.moves).toBe(expected);
      const ids = [...attemptsSetAside(here.getState(), 'castle/test').keys()];
      expect(ids).toHaveLength(1);
      await takeUp(here, 'castle/test', ids[0]);
    }
  });

  test('one that was only played on elsewhere leaves nothing to set aside', async () => {
    const [here, there] = [await device(), await device(1000)];
    play(await enter(here, '@....>'), 'r');
    await carry(here, there);
    play(await enter(there, '@....>'), 'rr');
    expect(await carry(there, here)).toEqual({ 'attempt-taken': 1 });
  });
});

describe('drafts', () => {
  async function shared() {
    const [a, b] = [await device(), await device()];
    const { id } = addDraft(a, { title: 'First' });
    expect(await carry(a, b)).toEqual({ 'draft-added': 1 });
    return { a, b, id };
  }

  test('an edit here outlives a later delete there', async () => {
    const { a, b, id } = await shared();
    editDraft(b, id)({ title: 'Edited' });
    await a.browser.wait(5000);
    await moveToBin(a, 'draft', id);
    expect([await carry(a, b), titles(b), binned(b)]).toEqual([{ binned: 1 }, ['Edited'], ['First']]);
  });

  test('edits made apart stay side by side, on both devices', async () => {
    const { a, b, id } = await shared();
    editDraft(a, id)({ title: 'By A' });
    editDraft(b, id)({ title: 'By B' });
    expect([await carry(a, b), await carry(b, a), await carry(a, b)]).toEqual([
      { 'draft-added': 1 },
      { 'draft-added': 1 },
      {},
    ]);
    for (const store of [a, b]) expect(titles(store).sort()).toEqual(['By A', 'By B']);
  });

  test('a later version takes the place of the one that it was edited from, which goes to the bin', async () => {
    const { a, b, id } = await shared();
    const save = editDraft(a, id);
    for (const title of ['Second', 'Third']) save({ title });
    expect([await carry(b, a), titles(a), binned(a)]).toEqual([{ binned: 1 }, ['Third'], ['First']]);
    expect([await carry(a, b), titles(b), binned(b)]).toEqual([{ 'draft-updated': 1 }, ['Third'], ['First']]);
  });

  test.each([
    ['in the bin', 0, 'draft-restored'],
    ['gone from the bin', 31, 'draft-added'],
  ])('an export brings back one that is %s', async (_, days, effect) => {
    const { a, id } = await shared();
    const file = await exported(a);
    await moveToBin(a, 'draft', id);
    await a.browser.wait(days * DAY);
    expect([await importInto(a, file), titles(a), binned(a)]).toEqual([{ [effect]: 1 }, ['First'], []]);
  });

  test('the bin keeps each of two Untitled for thirty days', async () => {
    const store = await device();
    const ids = [addDraft(store, {}).id, addDraft(store, {}).id];
    for (const id of ids) await moveToBin(store, 'draft', id);
    await store.browser.wait(30 * DAY - 1);
    await deleteExpired(store, 'draft');
    expect(listBin(store.getState(), 'draft', store.clock.now())).toMatchObject([{ daysLeft: 1 }, { daysLeft: 1 }]);
    await restore(store, 'draft', ids[0]);
    await store.browser.wait(1000);
    await deleteExpired(store, 'draft');
    expect([...store.browser.database.keys()]).toEqual([`draft/${ids[0]}`]);
  });

  test('with storage full, deleting says what it did, and deleting for good works', async () => {
    const { a, id } = await shared();
    await a.browser.wait(1000);
    a.browser.full = new Set(['journal', 'database']);
    expect(await addDraft(a, {}).isSaved).toBe(false);
    await moveToBin(a, 'draft', id);
    expect(noticesOf(a).at(-1)).toContain('only in this tab');
    await deleteForGood(a, 'draft', [id]);
    expect([a.browser.database.size, binned(a)]).toEqual([0, []]);
  });
});

describe('collections', () => {
  test('one that is binned there stays here, and one that is binned here comes back', async () => {
    const [a, b] = [await device(5000), await device()];
    const id = await addCrates(b);
    expect(await carry(b, a)).toEqual({ 'collection-added': 1 });
    await moveToBin(a, 'collection', id);
    expect([await carry(a, b), listCollections(b.getState()).length]).toEqual([{}, 1]);
    expect([await carry(b, a), binned(a, 'collection')]).toEqual([{ 'collection-restored': 1 }, []]);
    expect((await loadCollection(a, id)).entries).toHaveLength(2);
  });

  test('an export names one whose text is gone, and an import gives it back', async () => {
    const { browser, ...store } = await device();
    const id = await addCrates(store);
    const file = await exported(store);
    await browser.wait(1000);
    browser.database.delete(`text/${id}`);
    const later = await browser.openTab();
    expect((await exportSave(later)).omissions).toEqual([expect.stringMatching(/Crates are no longer/)]);
    expect(await complaint(() => loadCollection(later, id))).toContain('not on this device');
    expect(await importInto(later, file)).toEqual({ 'collection-restored': 1 });
    expect((await loadCollection(later, id)).entries).toHaveLength(2);
  });
});

test('the later choice of each setting stands', async () => {
  const [here, there] = [await device(1000), await device()];
  changeSettings(there, { music: 0.1, outfit: 'sailor' });
  changeSettings(here, { music: 0.5 });
  await there.browser.wait(5000);
  changeSettings(there, { muted: true });
  expect(await carry(there, here)).toEqual({ 'setting-changed': 2 });
  expect(settingsOf(here.getState())).toMatchObject({ music: 0.5, outfit: 'sailor', muted: true });
});

test('joined camps keep the rewards of both and the larger stock of each thing', async () => {
  const [here, there] = [await device(), await device()];
  orderCamp(here, (camp) => Object.assign(camp, { flags: ['well'], resources: { timber: 500, coin: 1 } }));
  orderCamp(there, (camp) => Object.assign(camp, { flags: ['palisade'], finished: 9, resources: { coin: 7 } }));
  expect([await carry(there, here), await carry(there, here)]).toEqual([{ 'camp-joined': 1 }, {}]);
  expect(campOf(here.getState())).toMatchObject({ resources: { timber: 500, coin: 7 }, flags: ['palisade', 'well'] });
  expect(campOf(here.getState()).news.flags, 'a reward from elsewhere is announced').toEqual(['palisade']);

  orderCamp(here, (camp) => enqueue(content, camp, 'fortify'));
  tendCamp(here);
  expect(campOf(here.getState()).resources.coin, 'what is spent stays spent').toBe(5);
});

test('wins are counted apart from those that are bettered', async () => {
  const [here, there] = [await device(), await device()];
  for (const key of ['same', 'better', 'new']) play(await enter(there, '@.>', `castle/${key}`), 'rr');
  play(await enter(here, '@.>', 'castle/same'), 'rr');
  play(await enter(here, '@.>', 'castle/better'), 'rlrr');
  expect(await carry(there, here)).toEqual({ solved: 1, bettered: 1 });
});

test('an import that does not fit says so, and changes nothing', async () => {
  const [here, there] = [await device(), await device()];
  addDraft(there, {});
  here.browser.full.add('database');
  expect([await complaint(() => carry(there, here)), titles(here)]).toEqual([expect.stringContaining('no room'), []]);
});

test('with storage blocked, an export has what the tab has, and says so', async () => {
  const browser = new Browser();
  browser.blocked = new Set(['journal', 'database']);
  const store = await browser.openTab();
  addDraft(store, { title: 'Moat' });
  expect(await exportSave(store)).toEqual({
    text: expect.stringContaining('Moat'),
    omissions: [expect.stringContaining('only what this tab has')],
  });
});

test.each([
  ['{"save":"muscleman","format":1,"rec', 'this save is damaged or cut off'],
  ['{"save":"muscleman","format":2,"record":{}}', 'it has no records'],
  ['{"save":"muscleman","format":1,"records":{"result/a":{"at":1,"solved":3}}}', 'result/a.solved: expected true'],
  ['{"save":"muscleman","format":2,"records":{"hat/a":{}}}', 'unknown kind of record'],
  ['{"format":1,"game":"castle"}', 'this is not a Muscleman save'],
  ['{"save":"muscleman","format":3}', 'from a newer version'],
])('an import is refused by name: $1', async (text, message) => {
  const store = await device();
  expect(await complaint(() => previewImport(store, new File([text], 'save.json')))).toContain(message);
});
