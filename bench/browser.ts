import type { Game } from '../e2e/support/game';
import { CORRIDOR, FIRST, room } from '../e2e/support/levels';
import type { Level } from '../src/formats/game';
import { wrap } from '../src/formats/save';
import { loading } from './loading';
import { campaign, largestRoom, percentile, report } from './measure';
import { probeOf, resetProbe, withSite } from './site';

/** A frame this long after the last is the start of a new motion, not a slow frame. */
const REST_MS = 100;

/** Presses keys at a player's pace. */
async function type(game: Game, letters: string, gapMs: number) {
  await resetProbe(game.page);
  for (const letter of letters) {
    await game.play(letter);
    await game.page.waitForTimeout(gapMs);
  }
  return probeOf(game.page);
}

function framesASecond(frames: readonly number[]): number {
  const gaps = frames
    .slice(1)
    .map((time, index) => time - frames[index])
    .filter((gap) => gap < REST_MS);
  return Math.round((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0));
}

async function playing(game: Game, name: string, letters: string, hasTargets = true) {
  await game.page.waitForTimeout(3000);
  const { frames, responses } = await type(game, letters, 90);
  const target = <Value>(value: Value) => (hasTargets ? value : undefined);
  report(`Playing ${name}`, framesASecond(frames), 'frames a second', target({ least: 60 }));
  report(
    '  key to frame, 95th percentile',
    percentile(
      responses.map(({ ms }) => ms),
      0.95,
    ),
    'ms',
    target({ most: 33 }),
  );
  report(
    '  keys drawn in the very next frame',
    (100 * responses.filter(({ drew }) => drew).length) / responses.length,
    '%',
    target({ least: 100 }),
  );
}

const busiest = (levels: Level[]) =>
  levels
    .map((level) => ({ ...level.details, things: level.cells.flat().filter(({ kind }) => kind !== 'outside').length }))
    .sort((a, b) => b.things - a.things)[0];

async function smoothness(game: Game) {
  for (const name of ['castle', 'reactor'] as const) {
    const { id, solution = '' } = busiest(await campaign(name));
    await game.enter(`${name}/${id}`);
    await playing(game, `the busiest ${name} level (${id})`, solution.slice(0, -1));
    await game.page.waitForTimeout(15_000);
    await resetProbe(game.page);
    await game.page.waitForTimeout(3000);
    report('  frames drawn once left alone for 15 s', (await probeOf(game.page)).frames.length, 'frames', { most: 0 });
  }
  await timeUntil('Opening a pasted 128×128 room', () => game.open(largestRoom()));
  await playing(game, 'a 128×128 room', 'rd'.repeat(30), false);
}

async function timeUntil(name: string, act: () => Promise<unknown>) {
  const started = performance.now();
  await act();
  report(name, performance.now() - started, 'ms');
}

async function saving(game: Game) {
  const meanWrite = async () => {
    const { writes } = await type(game, 'rl'.repeat(50), 20);
    return writes.reduce((sum, ms) => sum + ms, 0) / writes.length;
  };
  await game.open(CORRIDOR);
  report('Saving a move, mean', await meanWrite(), 'ms', { most: 1 });
  const [key, text] = Object.entries(await game.stored()).find(([name]) => name.includes('/attempt/')) ?? ['', ''];
  await game.store(key, wrap({ record: { ...JSON.parse(text).record, log: 'rl'.repeat(5000), done: 10_000 } }));
  const result = wrap({ record: { at: 1, solved: true, best: { print: { cost: 40, moves: 'r'.repeat(40) } } } });
  await game.page.evaluate((record) => {
    for (let count = 0; count < 2000; count++) localStorage.setItem(`muscleman/result/classic/bench/${count}`, record);
  }, result);
  await timeUntil('Reloading 10,000 moves into an attempt, with 2,000 levels solved', () => game.reload());
  await game.shows({ moves: 10_000 });
  report('  saving a move there, mean', await meanWrite(), 'ms', { most: 1 });
}

async function memory({ page, board }: Game) {
  const rooms = (await campaign('castle')).map(({ details }) => details.id);
  const profiler = await page.context().newCDPSession(page);
  const heapAfter = async (changes: number) => {
    for (let count = 0; count < changes; count++) {
      const id = rooms[count % rooms.length];
      await page.goto(`./#/castle/${id}`);
      await board.and(page.locator(`[data-level="${id}"]`)).waitFor();
    }
    await profiler.send('HeapProfiler.collectGarbage');
    return (await profiler.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  const warm = await heapAfter(rooms.length);
  const started = performance.now();
  const growth = (await heapAfter(200)) - warm;
  report('Changing room, mean', (performance.now() - started) / 200, 'ms');
  report(`Heap growth over 200 room changes, from ${warm.toFixed(1)} MB`, growth, 'MB', { most: 1 });
}

async function editing(game: Game) {
  const small = room(['##########', '#@.......#', ...Array(6).fill('#........#'), '#.......>#', '##########']);
  for (const [name, level] of Object.entries({ 'a 10×10 room': small, 'a 128×128 room': largestRoom() })) {
    await game.visit('editor');
    await game.open(level);
    await game.page.waitForTimeout(2000);
    await resetProbe(game.page);
    for (let count = 0; count < 30; count++) {
      await game.click([2 + (count % 6), 3 + Math.floor(count / 6)]);
      await game.page.waitForTimeout(150);
    }
    report(
      `An edit to ${name}, click to frame, 95th percentile`,
      percentile(
        (await probeOf(game.page)).responses.map(({ ms }) => ms),
        0.95,
      ),
      'ms',
      { most: 33 },
    );
  }
}

async function features(game: Game) {
  const { page, message } = game;
  await game.enter(FIRST.address);
  await page.waitForTimeout(3500);
  await game.press('KeyH');
  await timeUntil('A hint, key to words', () =>
    game.press('KeyH').then(() => message.getByText('matters next').waitFor()),
  );
  await timeUntil('Opening the daily room', () => game.enter('daily/2027-01-01'));
  for (const screen of ['map', 'camp', 'editor']) await timeUntil(`Opening #/${screen}`, () => game.visit(screen));
  for (const count of [1000, 10_000]) {
    const text = Array.from({ length: count }, (_, index) => `; ${index}\n#######\n#@ $ .#\n#     #\n#######\n`).join(
      '\n',
    );
    await timeUntil(`Opening a collection of ${count.toLocaleString('en')} levels`, () => game.offer(text, 'many.xsb'));
  }
}

export const browser = () =>
  withSite(async (visit) => {
    await loading(visit);
    for (const part of [smoothness, saving, memory, editing, features]) await visit(part);
  });
