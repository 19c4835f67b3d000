import { describe, expect, test, vi } from 'vitest';
import { addMonths, datesIn } from '../dates';
import { Session } from '../session';
import { Browser, DAY, exported, importInto, play, roomData } from '../testing';
import { loadCalendar, resultOn, streak } from './calendar';
import { dailyContext, endlessContext, nextEndless, prepareDaily } from './generated';

const generatorOf = (map, par?) => ({ solver: { ask: async () => roomData(map, { par }) } });
const open = async (store, date) => new Session(store, await dailyContext(store, date));
const HOUR = DAY / 24;

/** A browser at noon on a date, in whatever time zone the tests run. */
const browserOn = (date) => Object.assign(new Browser(), { now: Date.parse(`${date}T12:00`) });

test('a room that has been begun never changes, and one that was only looked at may', async () => {
  const browser = new Browser();
  const store = await browser.openTab(generatorOf('@..>'));
  play(await open(store, '2030-06-03'), 'r');
  await open(store, '2030-06-04');
  const updated = await browser.openTab(generatorOf('@.....>'));
  const widthOn = async (date) => (await dailyContext(updated, date)).level.width;
  expect([await widthOn('2030-06-03'), await widthOn('2030-06-04')]).toEqual([4, 7]);
});

test('a room that was prepared is not made again, and gives way to another day’s', async () => {
  const signals = [];
  const ask = async (_job, _question, signal) => roomData(`@${'.'.repeat(signals.push(signal))}>`);
  const store = await new Browser().openTab({ solver: { ask } });
  prepareDaily(store, '2030-06-03');
  const widths = [];
  for (const date of ['2030-06-03', '2030-06-02']) widths.push((await dailyContext(store, date)).level.width);
  expect(widths).toEqual([3, 4]);
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
});

test('a room that could not be made is tried again', async () => {
  const ask = vi.fn().mockRejectedValueOnce(new Error('the solver stopped')).mockResolvedValue(roomData('@>'));
  const store = await new Browser().openTab({ solver: { ask } });
  await expect(dailyContext(store, '2030-06-03')).rejects.toThrow('the solver stopped');
  expect((await dailyContext(store, '2030-06-03')).level.width).toBe(2);
});

test('a win moves an endless series on, and a bad address is refused', async () => {
  const store = await new Browser().openTab(generatorOf('@>'));
  play(new Session(store, await endlessContext(store, ['gentle', 'x', '1'])), 'r');
  expect(nextEndless(store.getState(), 'gentle', 'x')).toBe(2);
  for (const date of ['2030-02-30', '-000002-01', 'today'])
    await expect(dailyContext(store, date)).rejects.toThrow('is not a date');
  await expect(endlessContext(store, ['gentle'])).rejects.toThrow('no such endless room');
});

describe('a streak', () => {
  test('is built day by day, and a day that is solved late or early has a score but does not join it', async () => {
    const browser = browserOn('2030-06-01');
    const store = await browser.openTab(generatorOf('@>', 1));
    play(await open(store, '2030-06-01'), 'r');
    browser.now += DAY;
    play(await open(store, '2030-06-02'), 'r');
    expect(['02', '03', '04'].map((day) => streak(store.getState(), `2030-06-${day}`))).toEqual([2, 2, 0]);
    browser.now += 2 * DAY;
    for (const day of ['02', '03', '04', '05']) play(await open(store, `2030-06-${day}`), 'dr');
    expect(['04', '05'].map((day) => streak(store.getState(), `2030-06-${day}`))).toEqual([1, 1]);
    expect(['02', '03'].map((day) => resultOn(store.getState(), `2030-06-${day}`))).toEqual([
      { status: 'on-day', moves: 1, par: 1 },
      { status: 'off-day', moves: 1, par: 1 },
    ]);
  });

  test.each([
    [12.5, 1],
    [14, 0],
  ])('of a room opened at noon and won %d hours later is %d', async (hours, days) => {
    const browser = browserOn('2030-06-01');
    const store = await browser.openTab(generatorOf('@>'));
    const session = await open(store, '2030-06-01');
    browser.now += hours * HOUR;
    play(session, 'r');
    expect(streak(store.getState(), '2030-06-02')).toBe(days);
  });

  test('is mended by a save from a device that did solve the day in time', async () => {
    const [prompt, late] = await Promise.all(
      ['01', '02'].map((day) => browserOn(`2030-06-${day}`).openTab(generatorOf('@>'))),
    );
    for (const store of [prompt, late]) play(await open(store, '2030-06-01'), 'r');
    await importInto(late, await exported(prompt));
    expect(streak(late.getState(), '2030-06-02')).toBe(1);
  });
});

describe('in a save of format 1', () => {
  const won = { at: 1, solved: true, best: { old: { cost: 2, moves: 'rr' } } };
  const records = {
    'result/daily/2030-06-01': won,
    'attempt/daily/2030-06-01': { at: 1, print: 'old', log: '', done: 0 },
    'result/daily/2030-06-02': won,
    'attempt/daily/2030-06-03': { at: 1, print: 'old', log: 'r', done: 1 },
    'attempt/endless/tough/x/1': { at: 1, print: 'old', log: 'r', done: 1 },
  };
  async function upgraded() {
    const browser = browserOn('2030-06-03');
    for (const [name, record] of Object.entries(records))
      browser.journal.set(name, JSON.stringify({ save: 'muscleman', format: 1, record }));
    const store = await browser.openTab(generatorOf('@..>', 3));
    await loadCalendar(store);
    return store;
  }

  test('solved days and their streak stand, with no score until the new room is won', async () => {
    const store = await upgraded();
    const standing = () => [streak(store.getState(), '2030-06-03'), resultOn(store.getState(), '2030-06-01')];
    expect(standing()).toEqual([2, { status: 'on-day' }]);
    const session = play(await open(store, '2030-06-01'), 'r');
    expect([session.hasLostPause, ...standing()]).toEqual([false, 2, { status: 'on-day' }]);
    play(session, 'rr');
    expect(standing()).toEqual([2, { status: 'on-day', moves: 3, par: 3 }]);
  });

  test('a paused room has been changed by an update, though its moves would still move', async () => {
    const store = await upgraded();
    const endless = new Session(store, await endlessContext(store, ['tough', 'x', '1']));
    for (const { hasLostPause, attempt } of [await open(store, '2030-06-03'), endless])
      expect([hasLostPause, attempt.history.moves]).toEqual([true, 0]);
  });
});

test('a room begun before midnight keeps its hour of grace through a reload, and one opened after has none', async () => {
  async function isOffDayAfter(letters) {
    const browser = Object.assign(new Browser(), { now: Date.parse('2030-06-03T23:50') });
    play(await open(await browser.openTab(generatorOf('@.>')), '2030-06-03'), letters);
    await browser.wait(HOUR / 4);
    return (await open(await browser.openTab(generatorOf('@.>')), '2030-06-03')).context.isOffDay();
  }
  expect([await isOffDayAfter('r'), await isOffDayAfter('')]).toEqual([false, true]);
});

test('a damaged room costs the calendar only its score', async () => {
  const store = await browserOn('2030-06-01').openTab(generatorOf('@>'));
  play(await open(store, '2030-06-01'), 'r');
  await store.save.put('level', 'daily/2030-06-01', { level: { map: 7 } });
  expect(resultOn(store.getState(), '2030-06-01')).toEqual({ status: 'on-day' });
});

test('months know their lengths and their neighbours', () => {
  expect(['2028-02', '2027-02', '2027-12'].map((month) => datesIn(month).length)).toEqual([29, 28, 31]);
  expect([addMonths('2027-01', -1), addMonths('2027-12', 1)]).toEqual(['2026-12', '2028-01']);
});
