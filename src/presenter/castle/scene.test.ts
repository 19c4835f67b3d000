import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import castleSheets from '../../../assets/art/sheets/castle';
import heroSheets from '../../../assets/art/sheets/hero';
import { parseMoves } from '../../formats/moves';
import type { CastleEvent } from '../../sim/castle/events';
import type { CastlePuzzle } from '../../sim/castle/puzzle';
import { arbitraryMoves, arbitraryRoom, build } from '../../sim/castle/testing';
import { type Move, playOut } from '../../sim/puzzle';
import { Motion } from '../motion';
import { blankSheet, runMotion, spritesInSight } from '../testing';
import { Tiles } from '../tiles';
import { CastleHints } from './hints';
import { CastleKit } from './kit';
import { perform } from './perform';
import { Scene } from './scene';

// Pixi sniffs the browser as it loads, and Node 20 has no navigator.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const heard = vi.hoisted((): string[] => []);
vi.mock('../sound', () => ({ COMMON_BANK: 'common', playSound: (name: string) => heard.push(name) }));

const things = blankSheet(castleSheets.things);
const masonry = blankSheet(Object.values(castleSheets)[1]);
const outfit = blankSheet(heroSheets['hero-leotard']);

function stageRoom(puzzle: CastlePuzzle, state = puzzle.start, reducedMotion = false) {
  const motion = new Motion();
  const kit = new CastleKit(things, masonry, outfit, { motion, reducedMotion });
  const tiles = new Tiles(puzzle.room.plan);
  const scene = new Scene(kit, puzzle.room, { floor: 1, outfit: 'leotard' }, (at, open) => tiles.setOpen(at, open));
  scene.show(state);

  function picture(): string[] {
    const seen = spritesInSight(kit);
    const { width, cells } = puzzle.room.plan;
    for (const coat of tiles.coats) {
      for (const index of cells.keys()) {
        coat(index % width, Math.floor(index / width), (name) => seen.push(`${masonry.texture(name).label} ${index}`));
      }
    }
    return seen.sort();
  }

  const runFor = (milliseconds: number) => runMotion(motion, milliseconds);

  function play(moves: readonly Move[], pause: number) {
    const after = state.slice();
    for (const move of moves) {
      const events: CastleEvent[] = [];
      puzzle.step(after, move, events);
      perform(scene, events, after);
      runFor(pause);
    }
    runFor(2000);
    return after;
  }

  return { kit, scene, motion, picture, play, runFor };
}

const RUNS = { seed: 7, numRuns: 250 };

test('after any moves at any pace, the scene rests and shows the state that the sim is in', () => {
  const pauses = fc.constantFrom(0, 100, 240, 1000);
  fc.assert(
    fc.property(arbitraryRoom, arbitraryMoves, pauses, fc.boolean(), (rows, moves, pause, reducedMotion) => {
      const puzzle = build(rows);
      const played = stageRoom(puzzle, puzzle.start, reducedMotion);
      const after = played.play(moves, pause);
      expect(played.motion.isBusy).toBe(false);
      expect(played.picture()).toEqual(stageRoom(puzzle, after).picture());

      played.scene.show(puzzle.start);
      expect(played.picture()).toEqual(stageRoom(puzzle).picture());
    }),
    RUNS,
  );
});

test('a hint comes to rest, and leaves nothing behind when it is cleared', () => {
  fc.assert(
    fc.property(arbitraryRoom, arbitraryMoves, (rows, moves) => {
      const puzzle = build(rows);
      const { kit, scene, motion, picture, runFor } = stageRoom(puzzle);
      const before = picture();
      const hints = new CastleHints(kit, scene.hero);
      hints.show({ focus: [1, 1], preview: playOut(puzzle, moves.slice(0, 8)).batches });
      runFor(4000);
      expect(motion.isBusy).toBe(false);
      expect(picture()).not.toEqual(before);
      hints.show(undefined);
      expect(picture()).toEqual(before);
    }),
    { ...RUNS, numRuns: 40 },
  );
});

test.each([
  ['a bump', 'x#', 'r', 'bump'],
  ['sinking', 'xH~', 'r', 'sink'],
  ['a key in its door', 'xbB', 'r', 'unlock'],
  ['eating', 'xa#', 'r', 'eat'],
  ['a full cauldron', 'x$aU', 'rr', 'cook'],
  ['a knock', '.x$|.d.', 'ge', 'knock'],
  ['a smash', '.xT|#k.', 'ge', 'smash'],
  ['fusing', '...x$|HbyH.', 'ge', 'combine'],
  ['a bell', '.x$|O$.', 'ge', 'bell'],
  ['a secret door', 'xd?S', 'r', 'secret'],
  ['a win', 'x>', 'r', 'win'],
])('%s is heard, and ends in the right picture', (_, map, letters, sound) => {
  const puzzle = build(map);
  const played = stageRoom(puzzle);
  heard.length = 0;
  const after = played.play(parseMoves(puzzle, letters), 1000);
  expect(heard).toContain(sound);
  expect(played.picture()).toEqual(stageRoom(puzzle, after).picture());
});

test('a box on a goal of a classic room changes colour', () => {
  const puzzle = build('@$*', { '*': 'goal' }, { rules: 'classic' });
  const played = stageRoom(puzzle);
  const after = played.play(parseMoves(puzzle, 'r'), 0);
  expect(played.picture().join()).toContain('box-on-goal');
  expect(played.picture()).toEqual(stageRoom(puzzle, after).picture());
});

test('a label shows what a box holds, unless that was left to chance', () => {
  const unknown = { kind: 'box', contents: [{ thing: 'pear' }, { thing: 'coin' }] };
  const seen = stageRoom(build('@kL', { L: unknown }))
    .picture()
    .join();
  expect(seen).toMatch(/key-blue.*mystery/);
  expect(seen).not.toMatch(/pear|coin/);
});

test('stairs behind a secret door are out of sight until it opens', () => {
  const played = stageRoom(build('xd?S>'));
  expect(played.picture().join()).not.toContain('stairs-down');
  played.play([1], 1000);
  expect(played.picture().join()).toContain('stairs-down');
});

test('what lies behind a secret door stays in sight if it is more than stairs', () => {
  expect(stageRoom(build('xd?S$>')).picture().join()).toContain('stairs-down');
});
