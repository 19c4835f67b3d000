import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesFrom, makeSave, parseSave } from '../formats/save';
import { campWith } from '../sim/camp/testing';
import { holds } from '../testing';
import sample from './fixtures/save-format-1.json';
import { Vault } from './vault';

function browser(items = new Map()) {
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  const troubles = [];
  return {
    items,
    storage,
    troubles,
    openTab: () =>
      new Vault(
        () => storage,
        (trouble) => troubles.push(trouble),
      ),
  };
}

const win = (at, cost, print = 'p') => ({ at, solved: true, best: { [print]: { cost, moves: '' } } });

test('a save of format 1 opens whole', () => {
  expect(JSON.parse(makeSave(parseSave(JSON.stringify(sample))))).toEqual(sample);
});

test.each([
  ['{"save":"muscleman","format":1,"rec', 'this save is damaged or cut off'],
  [
    '{"save":"muscleman","format":1,"records":{"result/a":{"at":1,"solved":3}}}',
    'this save is damaged: result/a.solved: expected true or false',
  ],
  ['{"format":1,"game":"castle"}', 'this is not a Muscleman save'],
  ['{"save":"muscleman","format":2}', 'from a newer version'],
])('an import is refused by name: $1', (text, message) => {
  expect(() => parseSave(text)).toThrow(message);
});

test('merging two saves loses no solved room, in either order', () => {
  const result = fc.record({ at: fc.nat(5), solved: fc.boolean(), haul: fc.record({ apple: fc.nat(3) }) });
  const save = fc
    .dictionary(fc.constantFrom('result/a', 'result/b', 'result/c'), result)
    .map((records) => new Map(Object.entries(records)));
  const summary = (own, other) =>
    Object.fromEntries(
      [...own, ...changesFrom(own, other)].map(([name, { solved, haul }]) => [name, [Boolean(solved), haul]]),
    );
  holds(
    fc.property(save, save, (a, b) => {
      expect(summary(a, b)).toEqual(summary(b, a));
      for (const [name, { solved }] of [...a, ...b]) expect(summary(a, b)[name][0] || !solved).toBe(true);
    }),
  );
});

test('importing a camp onto a new device keeps the one that has got further', () => {
  const saveOf = (at, changes) => new Map([['camp/all', { at, camp: campWith([], changes) }]]);
  const { camp } = changesFrom(
    saveOf(9, { ticks: 9999, flags: ['well'] }),
    saveOf(1, { finished: 5, flags: ['palisade'], resources: { coin: 7 } }),
  ).get('camp/all');
  expect(camp).toMatchObject({ resources: { coin: 7 }, flags: ['palisade', 'well'] });
});

test('two tabs keep each other’s progress, and the better win', () => {
  const { openTab } = browser();
  const [one, two] = [openTab(), openTab()];
  one.put('result/a', win(1, 8));
  two.put('result/a', win(2, 12));
  two.put('result/b', win(3, 5));
  expect([...openTab().records.values()].map(({ best }) => best.p.cost)).toEqual([8, 5]);
});

test('importing keeps settings that were not changed here, and an attempt at a room only looked into', () => {
  const saveOf = (at, settings, log) =>
    new Map(
      Object.entries({ 'settings/all': { at, ...settings }, 'attempt/a': { at, print: 'p', log, done: log.length } }),
    );
  const changes = changesFrom(
    saveOf(9, { learned: ['walk'], music: 0 }, ''),
    saveOf(1, { outfit: 'sailor', music: 1 }, 'rr'),
  );
  expect([...changes.values()]).toMatchObject([{ outfit: 'sailor', music: 0, learned: ['walk'] }, { log: 'rr' }]);
});

test.each([
  ['unreadable', '{"save":"musc'],
  ['newer', '{"save":"muscleman","format":2}'],
])('a record that is %s is kept, and the fallback stands in', (trouble, text) => {
  const { items, troubles, openTab } = browser();
  const first = openTab();
  first.put('result/a', win(1, 8));
  first.keepFallback();
  items.set('muscleman/result/a', text);

  const second = openTab();
  expect([troubles, second.records.get('result/a').best.p.cost]).toEqual([[trouble], 8]);
  second.put('result/a', win(2, 6));
  expect([items.get('muscleman/result/a'), openTab().records.get('result/a').best.p.cost]).toEqual([text, 6]);
});

test('damage is told of once, not on every visit', () => {
  const { troubles, openTab } = browser(new Map([['muscleman/result/a', '{']]));
  openTab();
  openTab();
  expect(troubles).toEqual(['unreadable']);
});

test('with storage full it plays on from memory, says so once, and catches up when there is room', () => {
  const { storage, troubles, openTab } = browser();
  const { setItem } = storage;
  storage.setItem = () => {
    throw new Error('quota');
  };
  const vault = openTab();
  vault.put('result/a', win(1, 8));
  vault.put('result/b', win(1, 8));
  expect([vault.records.size, troubles]).toEqual([2, ['unwritable']]);
  storage.setItem = setItem;
  vault.put('result/c', win(1, 8));
  expect(openTab().records.size).toBe(3);
});
