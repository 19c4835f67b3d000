import { Resvg } from '@resvg/resvg-js';
import { type Container, Sprite } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import castleSheets from '../../../assets/art/sheets/castle';
import climbSheets from '../../../assets/art/sheets/climb';
import heroSheets from '../../../assets/art/sheets/hero';
import { parseMoves } from '../../formats/moves';
import type { CastleEvent } from '../../sim/castle/events';
import type { CastlePuzzle } from '../../sim/castle/puzzle';
import { build } from '../../sim/castle/testing';
import { Motion } from '../motion';
import { blankSheet } from '../testing';
import { Climb, performerOf } from './climb';
import { CastleKit } from './kit';
import { perform } from './perform';
import { Scene } from './scene';

// Pixi sniffs the browser as it loads, and Node 20 has no navigator.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));
vi.mock('../sound', () => ({ COMMON_BANK: 'common', playSound() {} }));
// Every move starts at time zero, and the tests step the clock from there.
vi.spyOn(performance, 'now').mockReturnValue(0);

function stageRoom(puzzle: CastlePuzzle) {
  const [motion, things, outfit] = [new Motion(), blankSheet(DRAWINGS), blankSheet(heroSheets['hero-leotard'])];
  const art = { things, masonry: things, outfit, lettering: () => new Sprite() };
  const kit = new CastleKit(art, { motion, reducedMotion: false });
  const scene = new Scene(kit, puzzle.room, { floor: 1, outfit: 'leotard' }, () => {});
  const climb = new Climb(scene);
  scene.show(puzzle.start);
  return { kit, scene, climb, motion };
}

const DRAWINGS = { ...castleSheets.things, ...climbSheets.climb, ...Object.values(climbSheets)[1] };
const paintings = new Map<string, (x: number, y: number) => boolean>();

/** Whether a sprite's real drawing has paint at a spot on the board. */
function isPaintedAt(sprite: Sprite, spot: { x: number; y: number }): boolean {
  const name = sprite.texture.label ?? '';
  if (!paintings.has(name)) {
    const [left, top, width, height] = DRAWINGS[name].box ?? [0, 0, 100, 100];
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${width} ${height}">${DRAWINGS[name].svg}</svg>`;
    const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
    const alphaAt = (x: number, y: number) => (x >= 0 && x < width ? pixels[4 * (y * width + x) + 3] : 0);
    paintings.set(name, (x, y) => alphaAt(Math.floor(x - left), Math.floor(y - top)) > 200);
  }
  const { x, y } = sprite.toLocal(spot);
  // A fist is 18 across, so it has a good hold of anything within 5 of its middle.
  return [-5, 0, 5].some((across) => [-5, 0, 5].some((down) => paintings.get(name)?.(x + across, y + down)));
}

const spritesNamed = (node: Container, name: RegExp): Sprite[] =>
  node instanceof Sprite
    ? [node].filter(({ visible, texture }) => visible && name.test(texture.label ?? ''))
    : node.children.flatMap((child) => spritesNamed(child, name));

const turnedRight = (rows: string[]) =>
  [...rows[0]].map((_, x) =>
    rows
      .map((row) => row[x])
      .reverse()
      .join(''),
  );

const LIGHT_THINGS = Object.entries({
  $: 'box',
  T: 'hammer',
  d: 'duck',
  m: 'book',
  i: 'robot',
  b: 'key-blue',
  r: 'key-red',
  y: 'key-yellow',
  g: 'key-green',
  a: 'apple',
  p: 'pear',
  c: 'cheese',
  o: 'coin',
});

/** What he does, facing right at first; what it is done to; and for how long after the last move he must keep hold. */
const HANDLINGS: [what: string, map: string, letters: string, kind: string, keeps: number][] = [
  ...LIGHT_THINGS.flatMap(([glyph, kind]): typeof HANDLINGS => [
    ['lifts, carries, swings and sets down', `....|.@${glyph}.|....`, 'grlduqeeqg', kind, 100],
    ['pushes', `@${glyph}.`, 'r', kind, 120],
  ]),
  ['is blocked and then knocks with', '.#H.|..@d|.H$=', 'gqe', 'duck', 900],
  ['smashes with', '..@T|#$k.', 'ge', 'hammer', 900],
  ['is shocked with', '!..|.@T', 'gl', 'hammer', 900],
  ['carries to its lock', '@bB', 'gr', 'key-blue', 360],
  ['carries sideways to its lock', '@b|.B', 'gd', 'key-blue', 360],
  ['pushes to its lock', '@bB', 'r', 'key-blue', 360],
  ['eats', '@a#', 'gr', 'apple', 190],
  ['pushes', '@H.', 'r', 'heavy', 200],
  ['strains against', '@H#', 'r', 'heavy', 160],
  ['heaves, hauls and drops', '@MM.|.MM.|....', 'grrdlug', 'turret', 120],
  ['heaves from its middle', '.MMM|@MMM|.MMM', 'g', 'turret', 2000],
];

test.each(HANDLINGS)(
  'when he %s (%s, %s) the %s, both fists are on it in every frame of every facing',
  (_, map, letters, kind, keeps) => {
    const compass = 'rdlu';
    let rows = map.split('|');
    for (const [turns, facing] of ['right', 'down', 'left', 'up'].entries()) {
      const puzzle = build(rows, {
        '@': { kind: 'player', facing },
        '!': { kind: 'coil', facing: ['down', 'left', 'up', 'right'][turns] },
      });
      const { kit, scene, climb, motion } = stageRoom(puzzle);
      const state = puzzle.start.slice();
      const turned = letters.replace(/[rdlu]/g, (letter) => compass[(compass.indexOf(letter) + turns) % 4]);
      parseMoves(puzzle, turned).forEach((move, index, { length }) => {
        const events: CastleEvent[] = [];
        puzzle.step(state, move, events);
        perform(scene, events, state, performerOf(climb));
        for (let time = 0; time < (index === length - 1 ? keeps : 900); time += 16) {
          motion.advance(time);
          const [thing] = spritesNamed(kit.standing, new RegExp(`^${kind}`));
          const fists = spritesNamed(kit.standing, /^fist$/).map((fist) =>
            isPaintedAt(thing, fist.getGlobalPosition()),
          );
          const stretch = Math.max(...spritesNamed(kit.standing, /arm$/).map(({ scale }) => scale.x));
          const moment = `facing ${facing}, ${time} ms into move ${index + 1}`;
          expect(fists, moment).toEqual([true, true]);
          expect(stretch, moment).toBeLessThan(1.7);
        }
      });
      rows = turnedRight(rows);
    }
  },
);

test('a swung piece meets its line travelling the way that the blow runs', () => {
  const puzzle = build('..x$|.HH.');
  const { scene, motion } = stageRoom(puzzle);
  const [state, events] = [puzzle.start.slice(), []];
  const [box, weight] = [scene.pieceAt([3, 0]), scene.pieceAt([2, 1])];
  for (const move of parseMoves(puzzle, 'ge')) {
    puzzle.step(state, move, events);
    perform(scene, events.splice(0), state);
  }
  const path: number[][] = [];
  for (let time = 0; box && weight?.perch.at[0] === 2; time += 4) {
    motion.advance(time);
    path.push([box.root.x, box.root.y - box.perch.height]);
  }
  const [[x, y], [toX, toY]] = path.slice(-2);
  expect(x - toX).toBeGreaterThan(2 * Math.abs(toY - y));
  expect(Math.min(...path.map(([across, down]) => Math.hypot(across - 200, down)))).toBeGreaterThan(70);
});

test('a key that is pushed down to its lock stays behind the door', () => {
  const puzzle = build('@|b|B');
  const { kit, scene, motion } = stageRoom(puzzle);
  const [state, events] = [puzzle.start.slice(), []];
  const [key, [lock]] = [scene.pieceAt([0, 1]), spritesNamed(kit.standing, /^lock/)];
  puzzle.step(state, parseMoves(puzzle, 'd')[0], events);
  perform(scene, events, state);
  for (let time = 0; time < 360; time += 8) {
    motion.advance(time);
    expect(key?.root.zIndex, `at ${time} ms`).toBeLessThan(lock.parent?.zIndex ?? 0);
  }
});

test('the robot faces its way in every frame of its own step', () => {
  const puzzle = build('@i.');
  const { kit, scene, climb, motion } = stageRoom(puzzle);
  const [state, events] = [puzzle.start.slice(), []];
  puzzle.step(state, parseMoves(puzzle, 'o')[0], events);
  perform(scene, events, state, performerOf(climb));
  for (let time = 0; time < 400; time += 16) {
    motion.advance(time);
    expect(spritesNamed(kit.standing, /^robot-(walk.|stand)-right$/), `at ${time} ms`).toHaveLength(1);
  }
});

test('every outfit has every part, and the same joints', () => {
  const layouts = Object.values(heroSheets).map((sheet) =>
    Object.entries(sheet).map(([name, { pins }]) => [name, pins]),
  );
  for (const layout of layouts) expect(layout).toEqual(layouts[0]);
});
