import type { Game } from '../e2e/support/game';
import { busiest, type } from './browser';
import { campaign, report } from './measure';
import { frameGapsDuring, openProfiler, probeAfter, resetProbe, type Visit } from './site';

const SIDE = 128;
const STEPS = 100;
const PULSES = 10;
/** Long enough for a pulse to play to its end. */
const PULSE_MS = 1200;
const ROBOT_ROW = SIDE / 2;
const BACK: Record<string, string> = { u: 'd', d: 'u', l: 'r', r: 'l' };

/**
 * A large level with all three pipes under every cell, and a machine, leak or spill on each. The robot
 * has a clear passage across the middle, and starts on the one water source, so that each pulse floods or drains it all.
 */
function fullLevel() {
  const line = [...Array(SIDE).keys()];
  const isRim = (place: number) => place % (SIDE - 1) === 0;
  const glyphAt = (x: number, y: number) => {
    if (isRim(x) || isRim(y)) return '#';
    if (y === ROBOT_ROW) return x === 1 ? '1' : x === SIDE - 2 ? 'R' : '.';
    if (Math.abs(y - ROBOT_ROW) === 1) return '#';
    return '~%C%w~^%%F~%f%*~%CE%~w%'[(x * 7 + y * 13) % 23];
  };
  const pipes = line.map((y) => line.map((x) => (isRim(x) || isRim(y) ? '.' : '+')).join(''));
  return {
    format: 1,
    game: 'reactor',
    map: line.map((y) => line.map((x) => glyphAt(x, y)).join('')),
    layers: { 'pipe-fuel': pipes, 'pipe-water': pipes, 'pipe-power': pipes },
    legend: {
      1: [{ kind: 'source', network: 'water' }, 'player'],
      F: { kind: 'source', network: 'fuel' },
      E: { kind: 'source', network: 'power' },
      w: { kind: 'leak', network: 'water' },
      f: { kind: 'leak', network: 'fuel' },
    },
  };
}

/** Presses keys, and gives the page's own processor time for each frame that drew the board, whatever it was spent on. */
async function measure(game: Game, letters: string, gapMs: number) {
  const { page } = game;
  const profiler = await openProfiler(page);
  await resetProbe(page);
  const before = await profiler.busyMs();
  const heaps: number[] = [];
  const gaps = await frameGapsDuring(page, async () => {
    for (const letter of letters) {
      await type(game, letter, gapMs);
      heaps.push(await profiler.heapMb());
    }
  });
  const { responses, draws } = await probeAfter(page, letters.length);
  const busyMs = (await profiler.busyMs()) - before;
  await profiler.close();
  if (responses.some(({ drew }) => !drew)) throw new Error('A key drew nothing.');
  return {
    frameMs: busyMs / draws.length,
    longestFrame: Math.max(...gaps),
    slowestKey: Math.max(...responses.map(({ ms }) => ms)),
    heap: Math.max(...heaps),
  };
}

async function smallAndFull(game: Game) {
  const { id, solution = '' } = busiest(
    (await campaign('reactor')).filter(({ details }) => /^[udlr]/.test(details.solution ?? '')),
  );
  await game.enter(`reactor/${id}`);
  await game.page.waitForTimeout(2000);
  const small = await measure(game, (solution[0] + BACK[solution[0]]).repeat(STEPS / 2), 90);
  await game.shows({ moves: STEPS });
  report(`Walking in the busiest reactor level (${id}), a frame costs`, small.frameMs, 'ms');

  await game.open(fullLevel());
  await game.page.waitForTimeout(2000);
  const pulsing = await measure(game, 'w'.repeat(PULSES), PULSE_MS);
  const walking = await measure(game, 'r'.repeat(STEPS), 90);
  await game.shows({ moves: PULSES + STEPS, status: 'playing' });
  report(`Walking across a full ${SIDE}×${SIDE} level, a frame costs`, walking.frameMs, 'ms');
  report('  which is', walking.frameMs / small.frameMs, 'times as much', { most: 1.25 });
  report('  the longest frame', walking.longestFrame, 'ms');
  report(`${PULSES} pulses there, key to frame, the slowest`, pulsing.slowestKey, 'ms', { most: 100 });
  report('  the longest frame as they play', pulsing.longestFrame, 'ms', { most: 100 });
  report('Script heap after each key, garbage included, the most', Math.max(pulsing.heap, walking.heap), 'MB', {
    most: 150,
  });
}

export const reactor = (visit: Visit) => visit(smallAndFull);
