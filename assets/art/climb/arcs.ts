import { centred, disc, dots, each, GOLD, glint, NEON, rod, STEEL, slab, solid, WHITE } from '../castle/paint';
import { INK, type Sheet } from '../kit';
import { halo, series, tape } from '../reactor/paint';
import { at, turned } from '../scenes/draw';
import { circle, line, lit, path, rect, shaded } from '../shapes';

export const CURRENT = '#5fdcff';
export const SPARK = '#ffe45c';
const COPPER = '#e08040';

/** Lies along the x axis and points right, with its ball 32 from the origin. */
export const coil =
  solid(slab(-38, -20, 16, 40, 5), STEEL) +
  rod('M-20 0H24', WHITE, 9) +
  each([27, 19, 11], (reach, turn) => {
    const x = -14 + turn * 13;
    return (
      rod(`M${x} ${-reach}V${reach}`, COPPER, 8, 3.5) + line(`M${x - 1} ${2 - reach}v${reach / 2}`, lit(COPPER, 0.7), 3)
    );
  }) +
  solid(disc(32, 0, 15), CURRENT, circle(31, -1, 8, WHITE));

const mount = solid(disc(50, 50, 42), '#2b2a42', tape(disc(50, 50, 37), 8, 9.7));

const coils = Object.entries({ right: 0, down: 90, left: 180, up: 270 }).map(([facing, degrees]) => [
  `coil-${facing}`,
  { svg: mount + turned(50, 50, degrees, at(4, 0, coil)), box: [-6, -6, 112, 112] },
]);

/** Each runs one cell to the right, and ends level, so that any may follow any. */
const ZIGZAGS = [
  'M0 0 16-14 31 11 52-12 62 14 84-9 100 0',
  'M0 0 12 11 35-15 47 9 70-8 82 14 100 0',
  'M0 0 22-9 30 15 55-15 68 8 88 12 100 0',
];

const bolt = (variant: number) =>
  rect(0, -27, 100, 54, CURRENT, 0, 'opacity=".2"') +
  line(ZIGZAGS[(variant + 1) % 3], SPARK, 3.5) +
  path(ZIGZAGS[variant], 'none', 'stroke="#22307a" stroke-width="18" stroke-linejoin="round"') +
  line(ZIGZAGS[variant], CURRENT, 12) +
  line(ZIGZAGS[variant], WHITE, 5) +
  // An arrowhead, to say which coil it comes from.
  path('M38-22 66 0 38 22l7-22z', SPARK, 'stroke="#22307a" stroke-width="4" stroke-linejoin="round"');

/** The robot's own outline, with its aerial and its boots. */
const RECESS = 'M46 23a7 7 0 1 1 8 0v3a27 27 0 0 1 14 47q7 3 7 11H54v-5h-8v5H25q0-8 7-11a27 27 0 0 1 14-47z';

export const socket = (isPlugged: boolean) =>
  solid(
    slab(9, 8, 82, 83, 11),
    isPlugged ? lit(NEON, 0.5) : lit(STEEL, 0.25),
    dots(shaded(STEEL, 0.4), 5, '18 17', '82 17'),
  ) +
  path(RECESS, isPlugged ? NEON : '#2b2a42', `stroke="${GOLD}" stroke-width="3.5" stroke-linejoin="round"`) +
  (isPlugged ? '' : glint('M28 46q2-9 10-13', 2));

export const arcs: Sheet = {
  ...Object.fromEntries(coils),
  ...series('bolt', ZIGZAGS.length, bolt, [-7, -28, 114, 56]),
  // It splashes back the way that it came, so as to cover nothing of what it strikes.
  strike: {
    svg: path(
      'M2 0-4-27-9-11-24-20-15-4-22 0-15 4-24 20-9 11-4 27z',
      SPARK,
      `stroke="${INK}" stroke-width="3" stroke-linejoin="round"`,
    ),
    box: [-28, -31, 34, 62],
  },
  spark: { svg: rod('M-10-5 0-3-2 3 10 5', SPARK, 4, 2), box: centred(16) },
  'socket-plugged': { svg: at(50, 50, halo('plugged', NEON, 76, 0.9)) + socket(true), box: [-26, -26, 152, 152] },
};
