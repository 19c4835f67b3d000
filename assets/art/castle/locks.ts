import { INK, type Sheet } from '../kit';
import { line, lit, path, placed, rect, shaded } from '../shapes';
import { BLUE, centred, disc, dots, GREEN, glint, RED, STONE, slab, solid, WHITE } from './paint';

/** A key's bow and its door's lock share one shape. */
const LOCKS = {
  blue: { colour: BLUE, shape: disc(0, 0, 22) },
  red: { colour: RED, shape: slab(-20, -20, 40, 40, 3) },
  yellow: { colour: '#fbcb3c', shape: 'M0-29 27 17H-27z' },
  green: { colour: GREEN, shape: 'M-12-7a13 13 0 1 1 24 0A13 13 0 1 1 0 15 13 13 0 1 1-12-7z' },
};

const key = (colour: string, shape: string) =>
  solid(
    'M43 46h14v18h16v9h-7v6h7v10H48q-5 0-5-5z',
    colour,
    path('M52 50h5v14h16v9h-7v6h7v10H52z', shaded(colour, 0.2)),
    glint('M48 60v20', 2.5),
  ) +
  placed(
    'translate(50 33)',
    solid(shape, colour, placed('translate(-1.5 -1.5)scale(.72)', path(shape, lit(colour, 0.4)))),
    placed('scale(.36)', path(shape, INK)),
  );

const lock = (colour: string, shape: string) =>
  solid(shape, lit(colour, 0.72)) + dots(INK, 11, '0 -3') + path('M-2-2h4l3 13H-5z', INK);

/** The left leaf, hinged on the origin at the foot of its post. */
const leaf = (colour: string) =>
  solid(
    'M0 0v-68q10-22 40-22V0z',
    colour,
    path('M0-68q10-22 40-22v8q-28 0-40 22z', lit(colour, 0.35)),
    rect(0, -9, 40, 9, shaded(colour)),
    line('M14-80V0M27-87V0', shaded(colour, 0.35), 2),
    line('M2-60h17M2-20h17', INK, 7),
    dots(STONE, 3, '7 -60', '17 -60', '7 -20', '17 -20'),
  );

/** In a side wall a leaf is seen from above: the upper one, from its post on the origin to the middle of the cell. */
const sideLeaf = (colour: string) =>
  rect(-16, 0, 52, 50, INK, 0, 'opacity=".2"') +
  solid(
    slab(-27, 0, 54, 50, 5),
    colour,
    rect(-27, 0, 9, 50, lit(colour, 0.35)),
    rect(17, 0, 10, 50, shaded(colour)),
    line('M-9 2v46M9 2v46', shaded(colour, 0.35), 2),
    line('M-25 15h50', INK, 7),
    dots(STONE, 3, '-18 15', '0 15', '18 15'),
  );

const post = (x: number) =>
  solid(
    slab(x, 2, 14, 94, 4),
    STONE,
    rect(x, 3, 14, 17, lit(STONE, 0.5)),
    line(`M${x} 20h14m-14 25h14m-14 25h14`, INK, 2.5),
  );

const doorPosts = post(-2) + post(88);

/** A door is painted darker than its key, so that the key shows against it. */
const painted = (colour: string) => shaded(colour, 0.22);

const family = (name: string, colour: string, shape: string): Sheet => ({
  [`key-${name}`]: { svg: placed('rotate(-28 50 50)', key(colour, shape)) },
  [`door-${name}`]: {
    svg:
      placed('translate(10 94)', leaf(painted(colour))) +
      placed('translate(90 94)scale(-1 1)', leaf(painted(colour))) +
      doorPosts +
      placed('translate(50 52)', lock(colour, shape)),
  },
  [`leaf-${name}`]: { svg: leaf(painted(colour)), box: [-3, -93, 46, 96] },
  [`side-leaf-${name}`]: { svg: sideLeaf(painted(colour)), box: [-30, -3, 68, 56] },
  [`lock-${name}`]: { svg: lock(colour, shape), box: centred(32) },
});

export const locks: Sheet = Object.assign(
  {
    'door-posts': { svg: doorPosts, box: [-4, 0, 108, 100] },
    threshold: { svg: rect(34, 2, 32, 96, STONE, 4, `stroke="${shaded(STONE)}" stroke-width="3" opacity=".7"`) },
    glitter: { svg: path('M0-14 4-4 14 0 4 4 0 14-4 4-14 0-4-4z', WHITE), box: centred(15) },
  },
  ...Object.entries(LOCKS).map(([name, { colour, shape }]) => family(name, colour, shape)),
);
