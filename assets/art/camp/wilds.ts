import type { Sheet } from '../kit';
import { at, BARE, sized } from '../scenes/draw';
import { GOLD, PARCHMENT, RED } from '../scenes/palette';
import { circle, ellipse, line, lit, path, shaded } from '../shapes';
import { DARK_WOOD, PALE_WOOD, ROCK, shade, standing, THIN } from './parts';

const FOLIAGE = '#4f8f62';
const NEEDLES = '#35706a';

const berries = (colour: string, ...places: [number, number][]) =>
  places.map(([x, y]) => circle(x, y, 6, colour, 'stroke-width="2.5"')).join('');

const CROWN =
  'M-50-58a30 30 0 0 1-18-54a32 32 0 0 1 36-42a36 36 0 0 1 64 0a32 32 0 0 1 36 42a30 30 0 0 1-18 54a40 30 0 0 1-50 4a40 30 0 0 1-50-4Z';

const fruitTree = (fruit: string) =>
  path('M-22 0Q-10-14-12-64H12Q10-14 24 0Q0 6-22 0Z', DARK_WOOD) +
  path(CROWN, FOLIAGE) +
  shade('M68-112a30 30 0 0 1-18 54a40 30 0 0 1-50 4a40 30 0 0 1-50-4q26 0 34-16q30 12 46-12q30 2 38-26Z') +
  line('M-56-120q0-20 20-22M-18-152q10-12 26-8M-30-108q8 8 16 0M16-124q8 8 16 0', lit(FOLIAGE, 0.3), 5) +
  berries(fruit, [-44, -88], [4, -98], [42, -112], [-6, -134], [30, -74]);

const fir =
  path('M-8 0V-24H8V0Z', DARK_WOOD) +
  path(
    'M0-190Q14-156 32-134H20Q30-100 48-80H32Q42-46 62-26Q0-8-62-26Q-42-46-32-80H-48Q-30-100-20-134H-32Q-14-156 0-190Z',
    NEEDLES,
  ) +
  shade('M0-190Q14-156 32-134H20Q30-100 48-80H32Q42-46 62-26L14-17Z') +
  line('M-20-134q10 5 18 2M-32-80q14 7 28 3', lit(NEEDLES, 0.25), 4);

const shrub =
  path('M-40 0a20 20 0 0 1-2-36a24 24 0 0 1 42-14a22 22 0 0 1 38 14a20 20 0 0 1 2 36Q0 6-40 0Z', FOLIAGE) +
  shade('M38-36a20 20 0 0 1 2 36Q0 6-30 1Q30-4 38-36Z') +
  line('M-32-38q4-12 18-11', lit(FOLIAGE, 0.3), 4) +
  berries(PARCHMENT, [-22, -20], [12, -34], [22, -14]);

const toadstool =
  path('M-3 0V-10H3V0Z', PARCHMENT, THIN) +
  path('M-11-9A11 12 0 0 1 11-9Z', RED, THIN) +
  circle(-3, -15, 2, PARCHMENT, BARE);

/** What grows on a plot until it is built on. */
export const WILDS: Sheet = {
  'pear-tree': standing(92, 182, fruitTree(GOLD)),
  grove: standing(150, 226, at(-82, -10, fir), sized(92, -12, 0.85, fir), at(0, 0, fruitTree(RED))),
  firs: standing(130, 226, sized(-62, -8, 0.72, fir), at(50, -14, fir), sized(-8, 2, 0.55, fir)),
  shrub: standing(62, 68, shrub),
  boulder: standing(
    62,
    64,
    path('M-44 0L-38-34L-12-56L22-48L38-18L34 0Z', ROCK),
    path('M-35-33L-11-53L18-46L-8-34Z', lit(ROCK, 0.4), BARE),
    shade('M22-48L38-18L34 0H6L16-24Z'),
    path('M22 4L26-14L42-18L52-4L48 4Z', shaded(ROCK, 0.1)),
  ),
  stump: standing(
    52,
    46,
    path('M-22-30Q-20-10-32 0Q0 8 32 0Q20-10 22-30Z', DARK_WOOD),
    ellipse(0, -30, 22, 9, PALE_WOOD),
    line('M-8-30h14', DARK_WOOD, 2.5),
    at(34, 4, toadstool),
  ),
};
