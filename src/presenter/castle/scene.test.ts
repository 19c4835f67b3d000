import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import castleSheets from '../../../assets/art/sheets/castle';
import climbSheets from '../../../assets/art/sheets/climb';
import heroSheets from '../../../assets/art/sheets/hero';
import { parseMoves } from '../../formats/moves';
import { puzzleOf } from '../../games/game';
import type { CastleEvent } from '../../sim/castle/events';
import type { CastlePuzzle } from '../../sim/castle/puzzle';
import { arbitraryMoves, arbitraryRoom, arbitraryRoomOf, build, room } from '../../sim/castle/testing';
import { type Move, playOut } from '../../sim/puzzle';
import { Motion } from '../motion';
import { blankSheet, runMotion, spritesInSight } from '../testing';
import { Tiles } from '../tiles';
import { Awake, Climb, performerOf } from './climb';
import { CastleHints } from './hints';
import { CastleKit } from './kit';
import { type Neighbours, ROPE_EMBLEMS } from './neighbours';
import { perform } from './perform';
import { Scene } from './scene';

// Pixi sniffs the browser as it loads, and Node 20 has no navigator.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const heard = vi.hoisted((): string[] => []);
vi.mock('../sound', () => ({ COMMON_BANK: 'common', playSound: (name: string) => heard.push(name) }));

const things = blankSheet({ ...castleSheets.things, ...climbSheets.climb });
const masonry = blankSheet({ ...Object.values(castleSheets)[1], ...Object.values(climbSheets)[1] });
const outfit = blankSheet(heroSheets['hero-leotard']);
const treasures = blankSheet(castleSheets.treasures);
const lettering = (words: string) => blankSheet({ [words]: {} }).sprite(words);

/** A room under the others, with a pool to land in. */
const CELLAR = {
  id: '2-1',
  title: 'Cellar',
  way: 'down',
  plan: room('xL$|V-?|S>#', { L: ['water', { kind: 'landing', id: 'pool' }] }),
} as const;

const neighbours: Neighbours = {
  room: (id) => (id === 'cellar' ? CELLAR : id === 'unfound' ? {} : { id }),
  isBarred: (id) => id === 'unsolved',
  endsOf: () => [CELLAR],
  above: () => CELLAR,
  emblemOf: (rope) => rope.length % ROPE_EMBLEMS.length,
};

const CROSSINGS = {
  0: { kind: 'hole', to: 'cellar', landing: 'pool' },
  1: { kind: 'hole', to: 'unfound', landing: 'pool' },
  2: { kind: 'stairs-down', ramp: true, to: 'cellar', spawn: 'top' },
  3: { kind: 'stairs-up', ramp: true, to: 'cellar', spawn: 'top' },
  4: { kind: 'stairs-down', ramp: true, to: 'unsolved', spawn: 'top' },
  5: { kind: 'plate', group: 'castle/lift' },
  6: { kind: 'gate', group: 'castle/lift' },
  7: { kind: 'bell', group: 'castle/great-1' },
  8: { kind: 'gate', group: 'castle/power' },
  9: { kind: 'treasure', id: 'drum' },
  L: ['water', { kind: 'landing', id: 'pool' }],
  s: { kind: 'spawn', id: 'top', facing: 'right' },
};

function stageRoom(puzzle: CastlePuzzle, state = puzzle.start, reducedMotion = false) {
  const motion = new Motion();
  const kit = new CastleKit({ things, masonry, outfit, treasures, lettering }, { motion, reducedMotion });
  const tiles = new Tiles(puzzle.room.plan);
  const scene = new Scene(kit, puzzle.room, { floor: 1, outfit: 'leotard', neighbours }, (at, open) =>
    tiles.setOpen(at, open),
  );
  const climb = new Climb(scene);
  scene.show(state);

  function picture(): string[] {
    // No state says which way the robot faces.
    const seen = spritesInSight(kit)
      .filter((line) => !/^key(-end)? /.test(line))
      .map((line) => line.replace(/^robot-stand-\w+/, 'robot-stand'));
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
      perform(scene, events, after, performerOf(climb));
      runFor(pause);
    }
    runFor(3000);
    return after;
  }

  return { kit, scene, climb, motion, picture, play, runFor };
}

const RUNS = { seed: 7, numRuns: 250 };

test.each([
  ['any room', arbitraryRoom],
  ['a room full of the climb', arbitraryRoomOf([...'.........iiM$$H~=:!/D_>0'], 4)],
  ['a room full of crossings', arbitraryRoomOf([...'.......$$$$$H~0123456789L'], 4)],
])('after any moves at any pace in %s, the scene rests and shows the state that the sim is in', (_, rooms) => {
  const pauses = fc.constantFrom(0, 100, 240, 1000);
  fc.assert(
    fc.property(rooms, arbitraryMoves, pauses, fc.boolean(), (rows, moves, pause, reducedMotion) => {
      const puzzle = build(rows, CROSSINGS);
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

test('a label shows the innermost of boxes in boxes, unless that was left to chance', () => {
  const boxed = (contents: unknown) => ({ kind: 'box', contents: { kind: 'box', contents } });
  const seen = stageRoom(build('@LN', { L: boxed('duck'), N: boxed([{ thing: 'pear' }, { thing: 'coin' }]) }))
    .picture()
    .join();
  expect(seen).toMatch(/duck.*mystery/);
  expect(seen).not.toMatch(/pear|coin/);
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
  ['a fall into a pool', 'xH0', 'r', 'far-splash'],
  ['letting go over a hole', 'x$1', 'grg', 'fall'],
  ['a treasure', 'x9', 'r', 'treasure'],
  ['a rope pulled', 'x5#', 'r', 'rope-taut'],
  ['a rope let go', 'x5.', 'rr', 'rope-slack'],
  ['cargo pushed down a ramp', 'x$2', 'grr', 'ramp'],
  ['cargo pulled up a ramp', '3x$', 'gl', 'ramp'],
  ['cargo left at a barred ramp', 'x$4', 'grr', 'win'],
  ['the robot rolling', 'xi=', 'o', 'robot-step'],
  ['the robot stopped', 'xiH', 'o', 'refuse'],
  ['the robot picked up', 'xi', 'g', 'whoa'],
  ['a socket', 'xi:D', 'o', 'plug'],
  ['leaving a socket', 'xi:.', 'oo', 'unplug'],
  ['an arc cut short', '..!|xi.|...', 'o', 'arc'],
  ['a shock', '.!|x.', 'r', 'zap'],
  ['waiting on the stairs', 'x>.i', 'r', 'wait'],
  ['lifting the tower', 'xMM.|.MM.', 'g', 'tower-heave'],
  ['carrying the tower', 'xMM$.|.MM..', 'gr', 'tower-move'],
  ['dropping the tower', 'xMM.|.MM.', 'grg', 'tower-thud'],
])('%s is heard, and ends in the right picture', async (_, map, letters, sound) => {
  const puzzle = build(map, CROSSINGS);
  const played = stageRoom(puzzle);
  heard.length = 0;
  const after = played.play(parseMoves(puzzle, letters), 1000);
  await vi.dynamicImportSettled();
  played.runFor(3000);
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

const namesIn = (picture: string[]) => picture.map((line) => line.slice(0, line.lastIndexOf(' ')));

test('an arrival is drawn from nothing: cargo held, a weight already a bridge, a rope taut and a treasure gone', () => {
  const level = room('xs.L|69.#', CROSSINGS);
  const arrival = {
    spawn: 'top',
    cargo: { kind: 'hammer' },
    landed: { pool: { kind: 'heavy' } },
    ropes: ['castle/lift'],
    found: ['drum'],
  } as const;
  const [plain, arrived] = [undefined, arrival].map((each) =>
    namesIn(stageRoom(puzzleOf(level, each) as CastlePuzzle).picture()),
  );
  const only = (names: string[], others: string[]) => names.filter((name) => !others.includes(name));
  expect(only(arrived, plain)).toEqual(expect.arrayContaining(['head-keen-right', 'hammer', 'bridge', 'rope-taut']));
  expect(only(plain, arrived)).toEqual(expect.arrayContaining(['treasure-drum', 'rope-slack']));
  expect(arrived).not.toContain('heavy');
});

test.each([
  ['x0', ['hole-over-water', '2-1']],
  ['x1', ['hole', '?']],
  ['x4', ['ramp-down', 'ramp-bar', 'unsolved']],
  ['x7#', ['gold-slack', '2-1']],
  ['x8#', ['power-slack', 'emblem-power', 'reactor']],
])('%s shows where it leads', (map, names) => {
  expect(namesIn(stageRoom(build(map, CROSSINGS)).picture())).toEqual(expect.arrayContaining(names));
});

test('a fall shows the room that it lands in, and none of its secrets, until it is undone', async () => {
  const puzzle = build('x$0', CROSSINGS);
  const { scene, picture, runFor } = stageRoom(puzzle);
  const [after, events] = [puzzle.start.slice(), []];
  puzzle.step(after, 1, events);
  perform(scene, events, after);
  await vi.dynamicImportSettled();
  runFor(1200);
  const names = namesIn(picture());
  expect(names).toEqual(expect.arrayContaining(['2-1 · Cellar', 'inset-water', 'landing', 'box', 'heavy-plate']));
  expect(names).not.toContain('trigger');
  scene.show(puzzle.start);
  expect(namesIn(picture())).not.toContain('inset-card');
});

test('a rope on a secret door is seen only if it is gold', () => {
  const seen = (group: string) => stageRoom(build('xS#', { S: { kind: 'secret-door', group } })).picture();
  expect(seen('castle/great-1').join()).toContain('pulley');
  expect(seen('castle/lift')).toEqual(seen('plain'));
});

test('swing guides show only while he is steered, and nobody is marked without a robot', () => {
  const { climb, picture, play, runFor } = stageRoom(build('...|x$i|...'));
  play([4], 0);
  expect(namesIn(picture())).toEqual(expect.arrayContaining(['swing-arc', 'steer-ring']));
  const ring = () => picture().filter((line) => line.startsWith('steer-ring'));
  const his = ring();
  climb.steering.handTo('robot');
  runFor(1000);
  expect(namesIn(picture())).not.toContain('swing-arc');
  expect(ring()).toHaveLength(1);
  expect(ring()).not.toEqual(his);
  expect(stageRoom(build('x$')).picture().join()).not.toContain('steer');
});

test.each([
  ['x<>', 'win'],
  ['x><', 'stairs'],
])('in %s of the climb, a step is heard as %s', (map, sound) => {
  const played = stageRoom(build(map, {}, { climb: true }));
  heard.length = 0;
  played.play([1], 0);
  expect(heard).toEqual(['step', sound]);
  expect(namesIn(played.picture())).toContain('climb-stairs-up');
});

test('the works of a room with power stir with a move, and come to rest as they were', () => {
  const puzzle = build('######|#x...#|######');
  const { kit, motion, picture, runFor } = stageRoom(puzzle);
  const awake = new Awake(kit, puzzle.room.plan, () => false);
  const before = picture();
  awake.tick();
  runFor(100);
  expect(picture()).not.toEqual(before);
  runFor(1000);
  expect(motion.isBusy).toBe(false);
  expect(picture()).toEqual(before);
});
