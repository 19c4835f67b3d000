import { describe, expect, test } from 'vitest';
import { makeRecordText } from '../../formats/save/file';
import { listBin } from '../bin';
import { campOf } from '../camp/camp';
import { resumeAddress } from '../campaign';
import { listCollections, loadCollection } from '../collections';
import { addDraft, listDrafts, loadDrafts } from '../drafts';
import sample from '../fixtures/save-format-1.json';
import { loadLevelRecords, pausedAttempt } from '../paused';
import { bankedFrom, hasSideWin, isSolved } from '../progress';
import { hasLearned, settingsOf } from '../settings';
import { Browser, enter, importInto, noticesOf, play, settle } from '../testing';
import { read } from './records';

const win = (cost) => ({ solved: true, best: { p: { cost, moves: '' } } });
const bestCost = (store, id) => read(store.getState(), 'result', id)?.best.p.cost;

test('a move outlives a tab that is closed at once, and later leaves the journal for the database', async () => {
  const browser = new Browser();
  const first = await browser.openTab();
  play(await enter(first, '@...>'), 'rr');
  first.close();
  expect(browser.database.size).toBe(0);

  expect((await enter(await browser.openTab(), '@...>')).attempt.history.moves).toBe(2);
  await browser.wait(1000);
  expect([browser.journal.size, [...browser.database.keys()]]).toEqual([0, ['attempt/castle/test']]);
});

test('the start reads only what the first screens need', async () => {
  const browser = new Browser();
  for (const name of ['result/castle/1-1', 'result/classic/a/1', 'result/classic/a/10'])
    browser.database.set(name, makeRecordText({ at: 1, solved: true }));
  const store = await browser.openTab();
  const solved = () => ['castle/1-1', 'classic/a/1', 'classic/a/10'].map((key) => isSolved(store.getState(), key));
  expect(solved()).toEqual([true, false, false]);
  await loadLevelRecords(store, 'classic/a/1');
  expect(solved()).toEqual([true, true, false]);
});

test('tabs that have not yet heard from each other keep each other’s progress, and the better win', async () => {
  const browser = new Browser();
  const [one, two] = [await browser.openTab(), await browser.openTab()];
  browser.listeners.clear();
  one.save.put('result', 'castle/a', win(8));
  await browser.wait(1000);
  two.save.put('result', 'castle/a', win(12));
  two.save.put('result', 'castle/b', win(5));
  await browser.wait(1000);
  const later = await browser.openTab();
  expect([bestCost(later, 'castle/a'), bestCost(later, 'castle/b')]).toEqual([8, 5]);
});

test('other tabs hear of writes, removals and imports', async () => {
  const browser = new Browser();
  const [one, two] = [await browser.openTab(), await browser.openTab()];
  const { id } = addDraft(one, { title: 'Moat' });
  await settle();
  expect(listDrafts(two.getState())).toMatchObject([{ title: 'Moat' }]);
  await one.save.remove(`draft/${id}`);
  await importInto(one, new File([JSON.stringify(sample)], 'save.json'));
  await settle();
  expect([listDrafts(two.getState()), isSolved(two.getState(), 'castle/1-1')]).toEqual([[], true]);
});

describe.each(['journal', 'database'])('in the %s', (part) => {
  test.each([
    ['could not be read', '{"save":"musc', 1],
    ['newer version', '{"save":"muscleman","format":99}', 2],
  ])('a record that is "%s" is left alone, and play is saved beside it', async (words, text, timesTold) => {
    const browser = new Browser();
    browser[part].set('result/castle/a', text);
    const told = [];
    for (const cost of [8, 9]) {
      const store = await browser.openTab();
      store.save.put('result', 'castle/a', win(cost));
      for (const ms of [0, 1000]) await browser.wait(ms);
      told.push(...noticesOf(store));
    }
    expect(told).toEqual(Array(timesTold).fill(expect.stringContaining(words)));
    expect([browser[part].get('result/castle/a'), bestCost(await browser.openTab(), 'castle/a')]).toEqual([text, 8]);
  });

  test('no room is no trouble while the other has some', async () => {
    const browser = new Browser();
    browser.full.add(part);
    const store = await browser.openTab();
    expect(await store.save.put('result', 'castle/a', win(8))).toBe(true);
    await browser.wait(1000);
    store.close();
    expect([noticesOf(store), bestCost(await browser.openTab(), 'castle/a')]).toEqual([[], 8]);
  });
});

test('a record that a newer version writes meanwhile is not written over', async () => {
  const browser = new Browser();
  const store = await browser.openTab();
  browser.database.set('result/castle/a', '{"save":"muscleman","format":99}');
  store.save.put('result', 'castle/a', win(8));
  await browser.wait(1000);
  expect(browser.database.get('result/castle/a')).toContain('99');
  expect(bestCost(await browser.openTab(), 'castle/a')).toBe(8);
});

test.each(['full', 'blocked'])('with all storage %s it plays on, says so once, and catches up', async (fault) => {
  const browser = new Browser();
  browser[fault] = new Set(['journal', 'database']);
  const store = await browser.openTab();
  const saved = await Promise.all(['a', 'b'].map((id) => store.save.put('result', `castle/${id}`, win(8))));
  expect([saved, bestCost(store, 'castle/a')]).toEqual([[false, false], 8]);
  expect(noticesOf(store)).toEqual([expect.stringContaining('cannot save')]);
  browser[fault].clear();
  store.save.put('result', 'castle/c', win(8));
  await browser.wait(1000);
  expect(browser.database.size).toBe(3);
});

test('with the database out of reach, that is said, and the journal keeps one copy of each record', async () => {
  const browser = new Browser();
  browser.blocked.add('database');
  for (const moves of [1, 2, 3]) {
    const store = await browser.openTab();
    expect(play(await enter(store, '@....>'), 'r').attempt.history.moves).toBe(moves);
    expect(noticesOf(store)).toEqual([expect.stringContaining('would not open your save')]);
    await browser.wait(1000);
  }
  expect(browser.journal.size).toBe(1);
});

describe('a save of format 1 opens whole', () => {
  const wrapped = (body) => JSON.stringify({ save: 'muscleman', format: 1, ...body });

  async function expectWhole(store) {
    await Promise.all([loadDrafts(store), loadLevelRecords(store, 'castle/1-2/below')]);
    const state = store.getState();
    const { at, learned, ...choices } = sample.records['settings/all'];
    expect([isSolved, hasSideWin, bankedFrom].map((ask) => ask(state, 'castle/1-1'))).toEqual([
      true,
      true,
      { apple: 1 },
    ]);
    expect(read(state, 'result', 'castle/1-1').best).toEqual(sample.records['result/castle/1-1'].best);
    expect(pausedAttempt(state, resumeAddress(state))).toEqual({ at, fingerprint: '4d5e6f', log: 'r(dd)!l', done: 3 });
    expect([settingsOf(state), hasLearned(state, learned[0])]).toMatchObject([choices, true]);
    expect(campOf(state)).toMatchObject(sample.records['camp/all'].camp);
    expect(listDrafts(state)).toMatchObject([{ id: 'k3j2', data: sample.records['draft/k3j2'].level }]);
    expect(listCollections(state)).toEqual([{ id: '9x8y', title: 'Tiny', author: 'Ann', count: 1 }]);
    expect((await loadCollection(store, '9x8y')).entries).toMatchObject([{ rows: ['#####', '#@$.#', '#####'] }]);
    expect(noticesOf(store)).toEqual([]);
  }

  test('from an export', async () => {
    const store = await new Browser().openTab();
    await importInto(store, new File([JSON.stringify(sample)], 'save.json'));
    await expectWhole(store);
  });

  test('from a browser, before and after it has moved to the database', async () => {
    const browser = new Browser();
    for (const [name, { text, ...record }] of Object.entries(sample.records)) {
      browser.journal.set(name, wrapped({ record }));
      if (text) browser.format1Texts.set('9x8y', text);
    }
    await expectWhole(await browser.openTab());
    await browser.wait(1000);
    expect(browser.journal.size).toBe(0);
    await expectWhole(await browser.openTab());
  });

  test('with its fallback standing in for damage, and bringing back nothing that was deleted', async () => {
    const browser = new Browser();
    const level = { map: ['@'] };
    const records = { 'result/castle/1-1': { at: 1, solved: true }, 'draft/gone': { at: 1, level } };
    browser.journal = new Map([
      ['fallback', wrapped({ records })],
      ['result/castle/1-1', '{'],
      ['result/castle/1-1~', ''],
      ['draft/gone', wrapped({ record: { at: 2, level: {}, deleted: true } })],
      ['draft/binned', wrapped({ record: { at: browser.now, level, deleted: true } })],
    ]);
    const state = (await browser.openTab()).getState();
    expect([isSolved(state, 'castle/1-1'), listDrafts(state)]).toEqual([true, []]);
    expect(listBin(state, 'draft', browser.now)).toMatchObject([{ id: 'binned', daysLeft: 30 }]);
  });
});
