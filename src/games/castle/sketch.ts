import type { Thing } from '../../sim/castle/things';
import { pick, type Random } from '../../sim/random';
import type { Level } from '../game';
import { castle } from './game';

/** A walled room as rows of glyphs, with a passage out of its foot. Only the inside is ever altered. */
export interface Sketch {
  readonly glyphs: readonly (readonly string[])[];
  readonly inside: readonly (readonly [number, number])[];
}

interface Shape {
  readonly width: number;
  readonly height: number;
  readonly locks: number;
  readonly obstacles: number;
}

const THINGS: Record<string, Thing[]> = {
  ...Object.fromEntries(
    Object.entries(castle.legend).map(([glyph, kind]) => [glyph, kind === 'floor' ? [] : [{ kind } as Thing]]),
  ),
  _: [{ kind: 'plate', group: 'red', heavy: true }],
  D: [{ kind: 'gate', group: 'red' }],
  '-': [{ kind: 'plate', group: 'green', heavy: true }],
  E: [{ kind: 'gate', group: 'green' }],
};

/** Each lock is a glyph for the passage, then the glyphs of what opens it. */
const LOCKS = ['~H', 'D_H', 'E-H', '~H'];
const KEY_LOCK = 'Bb';
const SCENERY = '...##=~';

export const levelOf = ({ glyphs }: Sketch): Level => ({
  game: castle,
  details: {},
  width: glyphs[0].length,
  height: glyphs.length,
  cells: glyphs.flat().map((glyph) => THINGS[glyph]),
});

export function sketchRoom(random: Random, { width, height, locks, obstacles }: Shape): Sketch {
  const choices = [...LOCKS];
  const chosen = Array.from({ length: locks }, () => choices.splice(Math.floor(random() * choices.length), 1)[0]);
  const hasKey = random() < 0.3;
  if (hasKey) chosen.push(KEY_LOCK);

  const door = 1 + Math.floor(random() * width);
  const row = (glyphAt: (x: number) => string) => Array.from({ length: width + 2 }, (_, x) => glyphAt(x));
  const passage = [...chosen.map((lock) => lock[0]), '>', '#'].map((glyph, depth) =>
    row((x) => (x === door ? glyph : depth === 0 || Math.abs(x - door) === 1 ? '#' : ' ')),
  );
  const hall = Array.from({ length: height }, () => row((x) => (x === 0 || x > width ? '#' : '.')));
  const glyphs = [row(() => '#'), ...hall, ...passage];

  const inside = hall.flatMap((_, y) => Array.from({ length: width }, (_, x) => [x + 1, y + 1] as const));
  const free = [...inside];
  const scenery = Array.from({ length: obstacles }, () => pick(random, [...'###=~']));
  const put = (glyph: string, isFit: (x: number, y: number) => boolean = () => true) => {
    const [[x, y]] = free.splice(
      free.indexOf(
        pick(
          random,
          free.filter((cell) => isFit(...cell)),
        ),
      ),
      1,
    );
    glyphs[y][x] = glyph;
  };
  // A heavy box against a wall seldom gets anywhere, so most such sketches would be wasted.
  const isCentral = (x: number, y: number) => x > 1 && x < width && y > 1 && y < height;
  for (const _ of chosen.filter((lock) => lock.endsWith('H'))) put('H', isCentral);
  for (const glyph of ['@', hasKey ? '.' : '$', ...chosen.flatMap((lock) => [...lock.slice(1).replace('H', '')])])
    put(glyph);
  for (const glyph of scenery) put(glyph, (x) => x !== door);
  return { glyphs, inside };
}

/** Changes one tile of scenery, or swaps two tiles. */
export function alter(random: Random, { glyphs, inside }: Sketch): Sketch {
  const copy = glyphs.map((row) => [...row]);
  const [[x, y], [otherX, otherY]] = [pick(random, inside), pick(random, inside)];
  if (SCENERY.includes(copy[y][x]) && random() < 0.6)
    copy[y][x] = pick(
      random,
      [...SCENERY].filter((glyph) => glyph !== copy[y][x]),
    );
  else [copy[y][x], copy[otherY][otherX]] = [copy[otherY][otherX], copy[y][x]];
  return { glyphs: copy, inside };
}

const MOODS = [
  'Draughty',
  'Forgotten',
  'Crooked',
  'Echoing',
  'Damp',
  'Lesser',
  'Second-Best',
  'Unswept',
  'Whistling',
  'Lopsided',
  'Spare',
];
const PLACES = [
  'Pantry',
  'Landing',
  'Cupboard',
  'Cellar',
  'Turret',
  'Boot Room',
  'Scullery',
  'Alcove',
  'Loft',
  'Vestry',
  'Annexe',
];

export const nameRoom = (random: Random) => `The ${pick(random, MOODS)} ${pick(random, PLACES)}`;
