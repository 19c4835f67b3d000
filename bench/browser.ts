import type { Game } from '../e2e/support/game';
import { castleRoom, FIRST, room } from '../e2e/support/levels';
import type { Level } from '../src/games/game';
import { campaign, LARGEST, largestRoom, percentile, report, sum } from './measure';
import { classicAddress, collectionText, importSave, pausedAfter, progress } from './saves';
import { frameGapsDuring, probeAfter, probeOf, resetProbe, type Visit } from './site';

const ALONE_MS = 15_000;

/** Presses keys at a player's pace, and meanwhile runs nothing of its own in the page. */
export async function type(game: Game, letters: string, gapMs: number) {
  for (const key of await game.keysFor(letters)) {
    await game.press(key);
    await game.page.waitForTimeout(gapMs);
  }
}

async function playing(game: Game, name: string, letters: string, hasTargets = true) {
  const { page } = game;
  await page.waitForTimeout(3000);
  // Switching to the robot is a key too.
  const { length: keys } = await game.keysFor(letters);
  await resetProbe(page);
  const gaps = await frameGapsDuring(page, () => type(game, letters, 90));
  const { responses } = await probeAfter(page, keys);
  const target = <Value>(value: Value) => (hasTargets ? value : undefined);
  // To a tenth, since a screen's 60 is never exact.
  const rate = Math.round((10_000 * gaps.length) / sum(gaps)) / 10;
  report(`Playing ${name}`, rate, 'frames a second', target({ least: 60 }));
  report('  the longest frame', Math.max(...gaps), 'ms');
  const times = responses.map(({ ms }) => ms);
  report('  key to frame, 95th percentile', percentile(times, 0.95), 'ms', target({ most: 33 }));
  const drawn = responses.filter(({ drew }) => drew).length;
  report('  keys drawn in the very next frame', (100 * drawn) / keys, '%', target({ least: 100 }));
}

async function leftAlone({ page }: Game) {
  const drawsInAWhile = async () => {
    await resetProbe(page);
    await page.waitForTimeout(ALONE_MS);
    return (await probeOf(page)).draws.length;
  };
  report('  frames drawn in the first 15 s left alone', await drawsInAWhile(), 'frames');
  report('  and in the 15 s after those', await drawsInAWhile(), 'frames', { most: 0 });
}

export const busiest = (levels: Level[]) =>
  levels
    .map((level) => ({ ...level.details, things: level.cells.flat().filter(({ kind }) => kind !== 'outside').length }))
    .sort((a, b) => b.things - a.things)[0];

async function smoothness(game: Game) {
  for (const name of ['castle', 'reactor'] as const) {
    const { id, solution = '' } = busiest(await campaign(name));
    await game.enter(`${name}/${id}`);
    await playing(game, `the busiest ${name} level (${id})`, solution.slice(0, -1));
    await leftAlone(game);
  }
  await timeUntil(`Opening ${LARGEST}, pasted`, () => game.open(largestRoom()));
  await playing(game, LARGEST, 'r'.repeat(60), false);
}

async function timeUntil(name: string, act: () => Promise<unknown>) {
  const started = performance.now();
  await act();
  report(name, performance.now() - started, 'ms');
}

async function timeMoves(game: Game, name: string, movesBefore: number) {
  const letters = 'du'.repeat(50);
  await game.shows({ moves: movesBefore });
  await resetProbe(game.page);
  await type(game, letters, 20);
  await game.shows({ moves: movesBefore + letters.length });
  // Writes that are put off count too.
  await game.page.waitForTimeout(5000);
  const { handlers, writes } = await probeOf(game.page);
  if (handlers.length !== letters.length || writes.length === 0) throw new Error('The probe missed keys or writes.');
  report(`${name}: handling its key, saving included, mean`, sum(handlers) / letters.length, 'ms');
  report('  writing to storage, then or later, mean', sum(writes) / letters.length, 'ms', { most: 1 });
}

async function saving(game: Game) {
  // Not the board of the long attempt below, since attempts go by the board.
  await game.open(collectionText(1, 1));
  await timeMoves(game, 'A move in a new save', 0);
  const address = classicAddress(0);
  await importSave(game, {
    ...progress(castleRoom(FIRST.id), { wins: 2000, attempts: 0, drafts: 0 }),
    [`attempt/${address}`]: pausedAfter(10_000),
  });
  await game.enter(address);
  await timeUntil('Reloading 10,000 moves into an attempt, with 2,000 levels solved', () => game.reload());
  await timeMoves(game, 'A move there', 10_000);
}

async function memory({ page, board }: Game) {
  const rooms = (await campaign('castle')).map(({ details }) => details.id);
  const profiler = await page.context().newCDPSession(page);
  const change = async (times: number) => {
    for (let count = 0; count < times; count++) {
      const id = rooms[count % rooms.length];
      await page.goto(`./#/castle/${id}`);
      await board.and(page.locator(`[data-level="${id}"]`)).waitFor();
    }
  };
  const heap = async () => {
    await profiler.send('HeapProfiler.collectGarbage');
    return (await profiler.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  await change(rooms.length);
  const warm = await heap();
  const started = performance.now();
  await change(200);
  report('Changing room, mean', (performance.now() - started) / 200, 'ms');
  const growth = (await heap()) - warm;
  report(`Script heap growth over 200 room changes, from ${warm.toFixed(1)} MB`, growth, 'MB', { most: 1 });
}

/** Leaves in `window.edit` the time from the next click to the frame that shows it, on the canvas or as wet paint. */
const AWAIT_EDIT = `void (window.edit = new Promise((resolve) => {
  const wet = () => document.querySelectorAll('.mark.wet').length;
  addEventListener('pointerdown', ({ timeStamp }) => {
    const [wetBefore, drawsBefore] = [wet(), probe.draws.length];
    const look = () => afterNextFrame(() => {
      if (wet() > wetBefore || probe.draws.length > drawsBefore) resolve(performance.now() - timeStamp);
      else look();
    });
    look();
  }, { capture: true, once: true });
}))`;

const editing = (name: string, level: { map: readonly string[] }) => async (game: Game) => {
  await game.visit('editor');
  await game.open(level);
  await game.page.waitForTimeout(2000);
  // The brush is the wall, so only a click on floor is an edit.
  const cells = Array.from({ length: 48 }, (_, index) => [1 + (index % 8), 2 + Math.floor(index / 8)] as const)
    .filter(([x, y]) => level.map[y][x] === '.')
    .slice(0, 30);
  const times: number[] = [];
  const gaps = await frameGapsDuring(game.page, async () => {
    for (const cell of cells) {
      await game.page.evaluate(AWAIT_EDIT);
      await game.click(cell);
      times.push(await game.page.evaluate('window.edit'));
      await game.page.waitForTimeout(150);
    }
    await game.page.waitForTimeout(2000);
  });
  report(`An edit to ${name}, click to its picture, 95th percentile`, percentile(times, 0.95), 'ms', { most: 33 });
  report('  the longest frame, until 2 s after the last edit', Math.max(...gaps), 'ms');
};

async function features(game: Game) {
  await game.enter(FIRST.address);
  for (const screen of ['map', 'camp', 'editor']) await timeUntil(`Opening #/${screen}`, () => game.visit(screen));
  for (const count of [1000, 10_000]) {
    const text = collectionText(count);
    await timeUntil(`Opening a collection of ${count.toLocaleString('en')} levels`, () => game.offer(text, 'many.xsb'));
  }
}

export async function browser(visit: Visit) {
  const small = room(['##########', '#@.......#', ...Array(6).fill('#........#'), '#.......>#', '##########']);
  const edits = [editing('a 10×10 room', small), editing(LARGEST, largestRoom())];
  for (const part of [smoothness, saving, memory, ...edits, features]) await visit(part);
}
