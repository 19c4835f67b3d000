import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import reactorSheets from '../../../assets/art/sheets/reactor';
import { parseMoves } from '../../formats/moves';
import { type Move, playOut } from '../../sim/puzzle';
import type { ReactorEvent } from '../../sim/reactor/events';
import type { ReactorPuzzle } from '../../sim/reactor/puzzle';
import { build } from '../../sim/reactor/testing';
import { ITEMS, NETWORKS, PROPS, SUBSTANCES } from '../../sim/reactor/things';
import { Kit } from '../kit';
import { Motion } from '../motion';
import { blankSheet, runMotion, spritesInSight } from '../testing';
import { Ambience } from './ambience';
import { ReactorHints } from './hints';
import { perform } from './perform';
import { Scene } from './scene';

// Pixi sniffs the browser as it loads, and Node 20 has no navigator.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const heard = vi.hoisted((): string[] => []);
vi.mock('../sound', () => ({ COMMON_BANK: 'common', playSound: (name: string) => heard.push(name) }));

const sheet = blankSheet(reactorSheets.reactor);

/** One of everything, a few steps from the robot. */
const works = (hidden: boolean) =>
  build('##P#X##|#WVK.w#|#E@TCR#|#SMI#D#|#HFf^.#|#######', {
    water: '..+....|.+++++.|....++.|.......|.......|.......',
    power: '....+..|....+..|.+++++.|.....+.|.......|.......',
    fuel: '.......|.......|.......|.......|..++...|.......',
    hidden,
  });

function stagePlant(puzzle: ReactorPuzzle, reducedMotion = false) {
  const motion = new Motion();
  const kit = new Kit(sheet, { motion, reducedMotion });
  const scene = new Scene(kit, puzzle.plant, { floor: 0, outfit: 'leotard' });
  const state = puzzle.start.slice();
  scene.show(scene.viewOf(state));

  function play(move: Move, pause: number) {
    const events: ReactorEvent[] = [];
    puzzle.step(state, move, events);
    perform(scene, events, state);
    runMotion(motion, pause);
  }

  /** The picture of the same state, drawn from nothing. */
  function freshPicture() {
    const fresh = stagePlant(puzzle);
    fresh.scene.robot.facing = scene.robot.facing;
    fresh.scene.show(scene.viewOf(state));
    return fresh.picture();
  }

  const picture = () => spritesInSight(kit);
  const pipesDrawn = () => picture().filter((sprite) => /^(pipe|bead|pressure|intake|toll)-/.test(sprite));
  return { kit, scene, motion, state, play, picture, freshPicture, pipesDrawn };
}

const RUNS = { seed: 7, numRuns: 60 };
const arbitraryMoves = fc
  .array(fc.constantFrom(...'urdlurdlwwwwofsmiha'), { maxLength: 24, size: 'max' })
  .map((letters) => parseMoves(works(false), letters.join('')));
const pauses = fc.constantFrom(0, 100, 500, 1200);

test('after any moves at any pace, the scene rests and shows the state that the sim is in', () => {
  fc.assert(
    fc.property(arbitraryMoves, pauses, fc.boolean(), fc.boolean(), (moves, pause, hidden, reducedMotion) => {
      const played = stagePlant(works(hidden), reducedMotion);
      for (const move of moves) played.play(move, pause);
      runMotion(played.motion, 4000);
      expect(played.motion.isBusy).toBe(false);
      expect(played.picture()).toEqual(played.freshPicture());
    }),
    RUNS,
  );
});

test('no buried pipe is drawn away from a working terminal, even for a moment', () => {
  const puzzle = works(true);
  fc.assert(
    fc.property(arbitraryMoves, pauses, (moves, pause) => {
      const { scene, state, play, pipesDrawn } = stagePlant(puzzle);
      for (const move of [...parseMoves(puzzle, 'rw'), ...moves]) {
        play(move, pause);
        if (!scene.viewOf(state).terminal) expect(pipesDrawn()).toEqual([]);
      }
    }),
    RUNS,
  );
});

test('a terminal shows the chosen network, and pipes on the floor all stay in view', () => {
  const networksDrawn = (hidden: boolean, letters: string) => {
    const { scene, play, pipesDrawn } = stagePlant(works(hidden));
    for (const move of parseMoves(works(hidden), letters)) play(move, 1200);
    scene.showLayer('water');
    return NETWORKS.filter((network) => pipesDrawn().join().includes(network));
  };
  expect(networksDrawn(true, 'rw')).toEqual(['water']);
  expect(networksDrawn(false, 'r')).toEqual(NETWORKS);
});

test.each([
  ['a valve', '@V', 'rw', 'valve'],
  ['a refusal', '@.', 'w', 'refuse'],
  ['a remedy', '@S%', 'rws', 'remedy'],
  ['a shield', '@H^', 'rwhr', 'shield'],
  ['a fire', '@V%^', 'rw', 'ignite'],
  ['a shock', '@*', 'r', 'zap'],
  ['a meltdown', '@V!^', 'rw', 'meltdown'],
  ['a win', '@R', 'ra', 'activate'],
])('%s is heard, and ends in the right picture', (_, map, letters, sound) => {
  const water = map.replace(/[^V]/g, '.').replace('V', '+');
  const puzzle = build(map, { water, legend: { '!': ['reactor', 'fuel'] } });
  const played = stagePlant(puzzle);
  heard.length = 0;
  for (const move of parseMoves(puzzle, letters)) played.play(move, 4000);
  expect(heard).toContain(sound);
  expect(played.picture()).toEqual(played.freshPicture());
});

test('a pulse that is cut short makes no more sound', () => {
  const puzzle = works(false);
  const { scene, motion, play } = stagePlant(puzzle);
  for (const move of parseMoves(puzzle, 'uw')) play(move, 0);
  scene.interrupt();
  heard.length = 0;
  runMotion(motion, 4000);
  expect(heard).toEqual([]);
});

test('a hint comes to rest, and leaves nothing behind when it is cleared', () => {
  const puzzle = works(false);
  const { kit, scene, motion, picture } = stagePlant(puzzle);
  const before = picture();
  const hints = new ReactorHints(kit, scene.robot);
  hints.show({ focus: [2, 1], preview: playOut(puzzle, parseMoves(puzzle, 'uwrw')).batches });
  runMotion(motion, 4000);
  expect(motion.isBusy).toBe(false);
  expect(picture()).not.toEqual(before);
  hints.show(undefined);
  expect(picture()).toEqual(before);
});

test.each([
  [false, 300],
  [true, 0],
])('with reduced motion %s, an idle board asks for %i frames and then no more', (reducedMotion, frames) => {
  vi.useFakeTimers();
  const invalidate = vi.fn();
  new Ambience({ reducedMotion, invalidate }, () => {}).wake();
  vi.advanceTimersByTime(11_000);
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
  expect(invalidate).toHaveBeenCalledTimes(frames);
});

test('every kind, item and network has an icon', () => {
  const ofNetworks = NETWORKS.flatMap((network) => [`pipe-${network}`, `net-${network}`]);
  const names = ['floor', 'wall', 'player', 'leak', ...ofNetworks, ...SUBSTANCES, ...PROPS, ...ITEMS];
  expect(names.filter((name) => !sheet.has(name))).toEqual([]);
});
