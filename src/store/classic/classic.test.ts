import { describe, expect, test } from 'vitest';
import { isToBeOpened, pastedLists } from '../../games/classic/pasted-moves';
import { SHIPPED } from '../../games/registry';
import { complaint } from '../../testing';
import { moveToBin } from '../bin';
import { notePlace, resumeAddress } from '../campaign';
import released from '../fixtures/classic-format-1.json';
import { openFile } from '../open-file';
import { attemptsSetAside, loadLevelRecords } from '../paused';
import { resultsOf } from '../results';
import { Session } from '../session';
import { Browser, exported, importInto, play } from '../testing';
import { bookmarksOf, setBookmark } from './bookmarks';
import { collectionContext, loadShelved, nextIn, solvedIn } from './levels';
import { playLists } from './playing-in';
import { shortenerOf } from './shortening';
import { exportSolutions, previewSolutions, readSolutionsFile, solutionsOnOffer } from './solutions';

const DETOUR = '#######\n#     #\n#@$   #\n# .   #\n#######\n';
/** Of these two wins, one is shorter and the other pushes less. */
const [BY_MOVES, BY_PUSHES] = ['rurrdluld', 'udududududurd'];
const CORNER = '######\n#    #\n#@$  #\n#   .#\n######\n';

const add = async (store, text) =>
  (await openFile(store, 'file.txt', new TextEncoder().encode(text), false)).split('/')[1];

async function enter(store, id, number = 1) {
  const context = await collectionContext(store, id, number);
  await loadLevelRecords(store, context.key);
  return new Session(store, context);
}

const enterText = async (store, text) => enter(store, await add(store, text));

async function solved(store, id) {
  const shelved = await loadShelved(store, id);
  return solvedIn(store.getState(), shelved);
}

const bestsOf = ({ store, context }) =>
  resultsOf(store.getState(), context.key, context.level).map(({ moves }) => moves);

test('the collection that comes with the game is there on a first visit, and Continue returns to it', async () => {
  const store = await new Browser().openTab();
  const session = await enter(store, SHIPPED.id);
  const { key, address, level } = session.context;
  notePlace(store, key, address);
  play(session, level.details.solution);
  const shelved = await loadShelved(store, SHIPPED.id);
  expect([resumeAddress(store.getState()), nextIn(store.getState(), shelved)]).toEqual([`classic/${SHIPPED.id}/1`, 2]);
  expect((await exportSolutions(store, shelved)).match(/^Solution/gm)).toHaveLength(1);
});

describe('the released game’s wins and paused attempts follow their boards into a revised collection', () => {
  const { text } = released.records['collection/8rwnc'];
  const REVISED = `Revised\n\n${DETOUR}\n${text.slice(text.indexOf('; 1')).replace(/^#/gm, '--#')}`;
  const file = new File([JSON.stringify(released)], 'save.json');

  async function expectWhole(store) {
    const id = await add(store, REVISED);
    expect(await solved(store, id)).toEqual([false, true, true, false]);
    const [won, paused] = [await enter(store, id, 3), await enter(store, id, 4)];
    expect([bestsOf(won), won.whole]).toMatchObject([['rrurd'], { log: 'ur', done: 2 }]);
    expect(paused.whole).toMatchObject({ log: 'rrd', done: 2 });
    expect(attemptsSetAside(store.getState(), paused.context.key).size).toBe(0);
    return paused;
  }

  function releasedBrowser() {
    const browser = new Browser();
    for (const [name, { text, ...record }] of Object.entries(released.records))
      browser.journal.set(name, JSON.stringify({ save: 'muscleman', format: 1, record }));
    browser.format1Texts.set('8rwnc', text);
    return browser;
  }

  test('from an export, which adds nothing a second time', async () => {
    const store = await new Browser().openTab();
    expect(await importInto(store, file)).toEqual({ solved: 2, 'attempt-taken': 2, 'collection-added': 1 });
    await expectWhole(store);
    expect(await importInto(store, file)).toEqual({});
  });

  test('from a browser, in two tabs at once and from the bin, and only once', async () => {
    const browser = releasedBrowser();
    const tabs = [await browser.openTab(), await browser.openTab()];
    await moveToBin(tabs[0], 'collection', '8rwnc');
    const [paused] = await Promise.all(tabs.map(expectWhole));
    play(paused, 'r');
    await browser.wait(1000);
    expect((await enter(await browser.openTab(), '8rwnc', 3)).whole.log).toBe('');
  });

  test('while storage is full, and afterwards', async () => {
    const browser = releasedBrowser();
    browser.full.add('database').add('journal');
    const store = await browser.openTab();
    await expectWhole(store);
    store.close();
    browser.full.clear();
    await expectWhole(await browser.openTab());
  });
});

describe('the fewest moves and the fewest pushes are both kept', () => {
  test('through two tabs, and an export and import', async () => {
    const browser = new Browser();
    play(await enterText(await browser.openTab(), DETOUR), BY_PUSHES);
    const other = play(await enterText(await browser.openTab(), DETOUR), BY_MOVES);
    await browser.wait(1000);
    const device = await new Browser().openTab();
    const session = play(await enterText(device, DETOUR), `du${BY_PUSHES}`);
    await importInto(device, await exported(other.store));
    expect([bestsOf(other), bestsOf(session)]).toEqual(Array(2).fill([BY_MOVES, BY_PUSHES]));
  });

  test('through a .sok, of which only the lists that win are taken', async () => {
    const store = await new Browser().openTab();
    const id = await add(store, `${DETOUR}\n${CORNER}`);
    for (const letters of [BY_MOVES, BY_PUSHES]) play(await enter(store, id), letters);
    const sok = await exportSolutions(store, await loadShelved(store, id));
    const file = new File([`${sok}\nSolution\nrr\n`], 'mine.sok');

    const device = await new Browser().openTab();
    const corner = await loadShelved(device, await add(device, CORNER));
    const pending = await previewSolutions(device, corner, await readSolutionsFile(file));
    expect([pending, await solved(device, await add(device, sok))]).toMatchObject([
      { winning: 2, failing: 1, elsewhere: 2 },
      [false, false],
    ]);
    const opened = await loadShelved(device, await add(device, sok));
    expect(solutionsOnOffer(device.getState(), opened)).toBe(1);
    await pending.apply();
    expect(solutionsOnOffer(device.getState(), opened)).toBe(0);
    expect(bestsOf(await enterText(device, DETOUR))).toEqual([BY_MOVES, BY_PUSHES]);
    const redrawn = await readSolutionsFile(new File([sok.replace('#######', '########')], 'again.sok'));
    expect(await previewSolutions(device, opened, redrawn)).toMatchObject({ winning: 2, effects: new Map() });
  });
});

test('a shortened solution becomes the player’s best only if he keeps it, and the work can be stopped', async () => {
  const session = play(await enterText(await new Browser().openTab(), CORNER), 'udrrurd');
  const { store, context } = session;
  const [own] = resultsOf(store.getState(), context.key, context.level);
  const shortener = shortenerOf(session);
  const stopped = shortener.start(own, 'moves');
  shortener.stop();
  await stopped;
  expect(shortener.store.getState()).toEqual({ kind: 'idle' });
  await shortener.start(own, 'moves');
  const { before, after } = shortener.store.getState();
  expect([before.cost, after.cost, bestsOf(session)]).toEqual([7, 5, ['udrrurd']]);
  shortener.keep(context.key, after);
  expect(bestsOf(session)).toEqual([after.moves]);
  await shortener.start(after, 'pushes');
  expect(shortener.store.getState()).toEqual({ kind: 'no-shorter', by: 'pushes' });
});

test('a save that is opened as a collection points to Import', async () => {
  const store = await new Browser().openTab();
  expect(await complaint(() => add(store, JSON.stringify(released)))).toMatch(/choose Import in Settings/);
});

test('bookmarks merge between tabs and devices, and one that was removed stays so', async () => {
  const browser = new Browser();
  const [one, other] = [await browser.openTab(), await browser.openTab()];
  setBookmark(one, 'key', 'rr', true);
  setBookmark(other, 'key', 'u', true);
  await browser.wait(1000);
  const device = await new Browser().openTab();
  await loadLevelRecords(device, 'key');
  expect(await importInto(device, await exported(one))).toEqual({ 'bookmark-changed': 2 });
  setBookmark(device, 'key', 'rr', false);
  await importInto(device, await exported(other));
  expect([one, device].map((store) => bookmarksOf(store.getState(), 'key'))).toEqual([['u', 'rr'], ['u']]);
});

describe('pasted moves', () => {
  async function pasted(text, before = '') {
    const session = play(await enterText(await new Browser().openTab(), CORNER), before);
    playLists(session, pastedLists(text));
    return session;
  }

  test.each([
    'RRurD',
    ' rr\r\n\r\nur\nd ',
    'Solution\n2RurD',
    'Solution: 2(r)urd',
    'Solution/Moves 12/3\nRRu\nrD',
    'Solution/Moves 5/3 RRurD',
    'Best Solution (moves: 5, pushes: 3):\nRRurD\nDate: 2027-01-01',
    'Moves: RRurD',
    'Solution\nRRurD\n\nReverse mode snapshot\n[rr]ul',
    'Microban 4: RRurD.',
    '; Solution\n; "RRurD"',
    'RRurD (5/3)',
    'Solution by Rudd\nRRurD',
    `${CORNER}Title: Dull\n\nSolution\nRRurD`,
    'Saved game\nu\n\nSolution\nRRurD',
  ])('win as %j', async (text) => {
    expect((await pasted(text)).attempt.turns.join('')).toBe('rrurd');
  });

  test.each([
    ['urD', 'rr', 'rrurd'],
    ['RRurD', 'u', 'rrurd'],
    ['r', 'u', 'ur'],
    ['ur', 'u', 'ur'],
  ])('%s after %s go on or start again, and one press takes them back', async (text, before, expected) => {
    const { attempt, store } = await pasted(text, before);
    expect(attempt.turns.join('')).toBe(expected);
    store.getState().notices[0].actions[0].run();
    expect([attempt.turns.join(''), store.getState().notices]).toEqual([before, []]);
  });

  test('are refused if they are blocked, and a level is not taken for them', async () => {
    expect(await complaint(() => pasted('uu'))).toMatch(/^move 2 is blocked/);
    expect(await complaint(() => pasted('Title: Dull\nEggs, flour'))).toMatch(/^there are no moves/);
    const texts = [`${CORNER}Solution: rr`, '{\n"map":\n[\n', 'https://example.org/#/link/rr', 'Eggs, flour'];
    expect(texts.map(isToBeOpened)).toEqual([true, true, true, false]);
  });
});

test('an edition with more solutions takes a collection’s place, and one with fewer stands beside it', async () => {
  const store = await new Browser().openTab();
  const plain = await add(store, DETOUR);
  expect(await add(store, `${DETOUR}Solution: ${BY_MOVES}\n`)).toBe(plain);
  const second = await add(store, DETOUR);
  expect([second === plain, await add(store, DETOUR)]).toEqual([false, second]);
  expect(solutionsOnOffer(store.getState(), await loadShelved(store, plain))).toBe(1);
});

test('a broken board is not the next to play', async () => {
  const store = await new Browser().openTab();
  const shelved = await loadShelved(store, await add(store, `######\n#@$$.#\n######\n\n${CORNER}`));
  expect(nextIn(store.getState(), shelved)).toBe(2);
});
