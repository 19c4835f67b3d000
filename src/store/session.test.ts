import { describe, expect, test } from 'vitest';
import { castleCampaign } from '../games/castle/campaign';
import { visitContext } from './castle/entering';
import { fileContext, keepLevelFile } from './level-files';
import { attemptsSetAside, loadLevelRecords, startAfresh } from './paused';
import { isTimeToWarnOfClearing } from './persistence';
import { bankedFrom, bestOf, isAtPar, isFullHaul, isSolved } from './progress';
import { Session } from './session';
import { Browser, enter, play, settle } from './testing';

const newTab = () => new Browser().openTab();
const movesOn = async (...where) => (await enter(...where)).attempt.history.moves;

test('a session resumes with its undo, redo and restarts', async () => {
  const store = await newTab();
  const first = play(await enter(store, '@....>'), 'rr');
  first.restart();
  play(first, 'r').undo();
  const second = await enter(store, '@....>');
  expect([second.redo(), second.undo(2), second.attempt.turns]).toEqual([true, true, ['r', 'r']]);
});

test('a session is overtaken by another tab’s move, and not by its own', async () => {
  const browser = new Browser();
  const [one, two] = [await enter(await browser.openTab(), '@...>'), await enter(await browser.openTab(), '@...>')];
  const seen = [];
  one.store.subscribe(() => seen.push(one.isOvertaken));
  play(one, 'r');
  await settle();
  expect([seen, two.isOvertaken]).toEqual([[false], true]);
});

describe('when an update changes a room', () => {
  test.each([
    ['a wall is added', '####|@$..|...>', 2],
    ['the box is gone', '@...|...>', 0],
    ['the box is now a weight', '@H..|...>', 0],
    ['the way is blocked', '@$.#|...>', 0],
  ])('a paused attempt stands if it plays the same: %s', async (_, changed, moves) => {
    const store = await newTab();
    play(await enter(store, '@$..|...>'), 'rr');
    await startAfresh(store, 'castle/test');
    const session = await enter(store, changed);
    session.undo();
    expect([session.attempt.history.moves, session.hasLostPause]).toEqual([moves, moves === 0]);
  });

  test('one that does not is set aside, and not written over', async () => {
    const store = await newTab();
    play(await enter(store, '@$..|...>'), 'rr');
    play(await enter(store, '@...|...>'), 'dr');
    expect([...attemptsSetAside(store.getState(), 'castle/test').values()]).toMatchObject([{ log: 'rr' }]);
  });

  test.each([
    ['it still wins', '@..>|....', { cost: 3, moves: 'rrr' }],
    ['it wins sooner', '@.>.', { cost: 2, moves: 'rr' }],
    ['it no longer wins', '@...>', undefined],
  ])('it stays solved, and a best stands if its moves win: %s', async (_, changed, best) => {
    const store = await newTab();
    play(await enter(store, '@..>'), 'rrr');
    const { level, key } = (await enter(store, changed, 'castle/test', { par: 3 })).context;
    const state = store.getState();
    expect([isSolved(state, key), bestOf(state, key, level), isAtPar(state, key, level)]).toEqual([true, best, !!best]);
  });
});

describe('stairs', () => {
  test('restart a paused room, keeping both what can be undone and what could be redone', async () => {
    const store = await newTab();
    play(await enter(store, '@....>'), 'rrr').undo();
    await startAfresh(store, 'castle/test');
    const session = await enter(store, '@....>');
    expect([session.attempt.history.moves, session.undo(), session.attempt.history.moves]).toEqual([0, true, 2]);
    expect([...attemptsSetAside(store.getState(), 'castle/test').values()]).toMatchObject([{ log: 'rrr' }]);
  });

  test('up lead to a visit of its own, which leaves the room’s attempt alone', async () => {
    const store = await newTab();
    const open = async (spawn?) => {
      const context = await visitContext(store, castleCampaign, '1-7', spawn);
      await loadLevelRecords(store, context.key);
      return new Session(store, context);
    };
    const paused = await open();
    play(paused, paused.context.level.details.solution.slice(0, 15));
    await startAfresh(store, 'castle/1-7/below');
    play(await open('below'), 'qq');
    expect((await open()).attempt.history.moves).toBe(15);
    await expect(open('attic')).rejects.toThrow('no spawn "attic"');
  });
});

test('food is left until the most of each has been carried out', async () => {
  const store = await newTab();
  const room = ['a@p|#.#|#>#', 'castle/test', { haul: 'lrrldd' }];
  const left = [];
  for (const letters of ['dd', 'lrdd', 'rldd']) {
    const { level, key } = play(await enter(store, ...room), letters).context;
    left.push(!isFullHaul(level, bankedFrom(store.getState(), key)));
  }
  expect(left).toEqual([true, true, false]);
});

test('a level from a file is kept, whatever its size, with the attempt at it', async () => {
  const browser = new Browser();
  const store = await browser.openTab();
  const key = keepLevelFile(store, (await enter(store, '@..>', 'castle/x', { notes: 'x'.repeat(3e6) })).context.level);
  play(new Session(store, await fileContext(store, key)), 'r');
  const later = await browser.openTab();
  expect([(await fileContext(later, key)).level.width, await movesOn(later, '@..>', key)]).toEqual([4, 1]);
  await expect(fileContext(later, 'file/other')).rejects.toThrow('not on this device');
});

test.each([
  [false, [false, false, false, false, true, false]],
  [true, [false, false, false, false, false, false]],
])('with persistence %s, clearing is warned of once there is much to lose', async (isPersistent, expected) => {
  const browser = Object.assign(new Browser(), { isPersistent });
  const warnings = [];
  for (const room of expected.keys()) {
    const store = await browser.openTab();
    play(await enter(store, '@>', `castle/${room}`), 'r');
    warnings.push(await isTimeToWarnOfClearing(store));
  }
  expect(warnings).toEqual(expected);
});
