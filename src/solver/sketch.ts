import { pick, type Random } from '../sim/random';

/** A walled room as rows of glyphs, with a passage out of its foot. Only the inside is ever altered. */
export interface Sketch {
  readonly glyphs: readonly (readonly string[])[];
  readonly inside: readonly (readonly [number, number])[];
}

export const SKETCH_LEGEND = {
  _: { kind: 'plate', group: 'red', heavy: true },
  D: { kind: 'gate', group: 'red' },
  '-': { kind: 'plate', group: 'green', heavy: true },
  E: { kind: 'gate', group: 'green' },
};

/** Each lock is a glyph for the passage, then the glyphs of what opens it. */
const LOCKS = ['~H', 'D_H', 'E-H', '~H'];
const KEY_LOCK = 'Bb';
const SCENERY = '...##=~';

export const rowsOf = ({ glyphs }: Sketch) => glyphs.map((row) => row.join(''));

function takeAny<Item>(random: Random, items: Item[]): Item {
  return items.splice(Math.floor(random() * items.length), 1)[0];
}

export function sketchRoom(
  random: Random,
  { width, height, locks }: { width: number; height: number; locks: number },
): Sketch {
  const choices = [...LOCKS];
  const chosen = Array.from({ length: locks }, () => takeAny(random, choices));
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
  const scenery = Array.from({ length: 5 }, () => pick(random, [...'###=~']));
  for (const glyph of ['@', hasKey ? '.' : '$', ...chosen.flatMap((lock) => [...lock.slice(1)]), ...scenery]) {
    const [x, y] = takeAny(random, free);
    glyphs[y][x] = glyph;
  }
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
