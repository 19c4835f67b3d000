import type { Game } from '../e2e/support/game';
import { busiest, type } from './browser';
import { campaign, percentile, report, sum } from './measure';
import { frameGapsDuring, openProfiler, probeAfter, resetProbe, type Screen, type Visit } from './site';

const DESKTOP: Screen = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 };
const PHONE: Screen = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const SLOWED = 4;
const KEY_GAP_MS = 90;
/** A player takes this long to look at a room, and the last motion of a move to end. */
const [LOOK_MS, SETTLE_MS] = [2000, 600];
/** One frame missed is a stutter, and any more a stall. */
const STALL_MS = 34;
const SIDE = 128;
const STEPS = 100;

/** Presses keys at a player's pace, and notes every frame from before the first until all is still again. */
async function measure(game: Game, letters: string, slowed = 1) {
  const { page } = game;
  const profiler = await openProfiler(page, slowed);
  await page.waitForTimeout(LOOK_MS);
  await resetProbe(page);
  const before = await profiler.busyMs();
  const gaps = await frameGapsDuring(page, async () => {
    await type(game, letters, KEY_GAP_MS);
    await page.waitForTimeout(SETTLE_MS);
  });
  const spent = (await profiler.busyMs()) - before;
  const { draws, responses } = await probeAfter(page, letters.length);
  await game.shows({ moves: letters.length });
  await profiler.close();
  return { gaps, responses, frameMs: spent / draws.length };
}

/** The fullest room of each half of the castle, and the fullest with a tower, which shakes the whole board. */
async function busiestRooms() {
  const rooms = await campaign('castle');
  const climb = rooms.filter(({ details }) => 'climb' in details && details.climb);
  return Object.entries({
    'of the descent': rooms.filter((room) => !climb.includes(room)),
    'of the climb': climb,
    'with a tower': rooms.filter(({ cells }) => cells.flat().some(({ kind }) => kind === 'tower')),
  }).map(([part, levels]) => {
    const { id, solution = '' } = busiest(levels);
    return { name: `the busiest room ${part} (${id})`, address: `castle/${id}`, letters: solution.slice(0, -1) };
  });
}

/** A walled room with a thing on every cell but those of the player's own row. */
function fullRoom(width: number, height: number) {
  const glyphAt = (x: number, y: number) => {
    if (x % (width - 1) === 0 || y % (height - 1) === 0) return '#';
    if (y === height / 2) return x === 1 ? '@' : '.';
    return '$H$~$=H'[(x * 3 + y * 5) % 7];
  };
  const map = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => glyphAt(x, y)).join(''));
  return { format: 1, game: 'castle', map };
}

async function smallAndLarge(game: Game) {
  await game.open(fullRoom(16, 10));
  // Sound starts with the first key, which would count against the small room alone.
  await game.press('Shift');
  const small = await measure(game, `${'r'.repeat(10)}${'l'.repeat(10)}`.repeat(STEPS / 20));
  report('Walking in a 16×10 room full of things, processor time for a frame', small.frameMs, 'ms');
  await game.open(fullRoom(SIDE, SIDE));
  const large = await measure(game, 'r'.repeat(STEPS));
  report(`Walking across a ${SIDE}×${SIDE} one, as the view follows`, large.frameMs, 'ms');
  report('  which is', large.frameMs / small.frameMs, 'times as much', { most: 1.25 });
  report('  the longest frame', Math.max(...large.gaps), 'ms');
}

export async function frames(visit: Visit) {
  const rooms = await busiestRooms();
  for (const { name, address, letters } of rooms) {
    const onDesktop = async (game: Game) => {
      await game.enter(address);
      const { gaps, frameMs } = await measure(game, letters);
      // To a tenth, since a screen's 60 is never exact.
      const rate = Math.round((10_000 * gaps.length) / sum(gaps)) / 10;
      report(`Playing ${name} at 1920×1080, density 2`, rate, 'frames a second', { least: 60 });
      report('  the longest frame', Math.max(...gaps), 'ms');
      report('  processor time for a frame that drew', frameMs, 'ms');
    };
    const onPhone = async (game: Game) => {
      await game.enter(address);
      const { gaps } = await measure(game, letters, SLOWED);
      report(`  at 390×844, density 3, slowed ${SLOWED} times: 95% of frames within`, percentile(gaps, 0.95), 'ms', {
        most: 25,
      });
    };
    await visit(onDesktop, undefined, DESKTOP);
    await visit(onPhone, undefined, PHONE);
  }
  const firstKey = async (game: Game) => {
    await game.enter(rooms[0].address);
    const { gaps, responses } = await measure(game, rooms[0].letters[0]);
    report('The first key of a visit, to its frame', responses[0].ms, 'ms', { most: STALL_MS });
    report('  the longest frame after it', Math.max(...gaps), 'ms', { most: STALL_MS });
  };
  await visit(firstKey, undefined, DESKTOP);
  await visit(smallAndLarge);
}
