import { BLUE, dots, glint, RED, rod, STEEL, slab, solid, WHITE, WOOD } from '../castle/paint';
import { INK } from '../kit';
import { turned } from '../scenes/draw';
import { line, lit, path, shaded } from '../shapes';
import { EMBER } from './paint';

const sand =
  rod('M18 44Q50-22 82 44', STEEL, 3, 3) +
  solid('M20 44Q34 18 50 20T80 44z', '#ecc873', dots('#b98a45', 4, '42 32', '56 30', '64 38')) +
  solid('M18 44h64l-8 44q-24 8-48 0z', RED, path('M66 44h16l-8 44-12 3z', shaded(RED)), glint('M30 58l3 22')) +
  solid(slab(13, 40, 74, 11, 5), lit(RED));

const mop = turned(
  50,
  50,
  28,
  rod('M0-46V6', WOOD, 7),
  solid(
    'M-13 8Q-27 22-27 44q7-5 13 1 7-5 14 0 7-5 14 0 6-6 13-1Q27 22 13 8z',
    WHITE,
    line('M-7 18-13 40M0 18v22M7 18l6 22', STEEL, 3),
  ),
  solid(slab(-17, 0, 34, 13, 4), BLUE),
);

const ice = solid(
  'M50 10 88 28v44L50 92 12 72V28z',
  '#a9e1fb',
  path('M50 10 88 28 50 47 12 28z', '#f0fcff'),
  path('M50 47 88 28v44L50 92z', '#6cb8e8'),
  line('M12 28 50 47 88 28M50 47v45', INK, 2.5),
  glint('M22 44v16M31 49v6'),
);

const SHIELD = 'M50 8Q66 20 86 19 90 72 50 94 10 72 14 19 34 20 50 8z';

const shield = solid(
  SHIELD,
  '#eef3fa',
  path('M50 8Q66 20 86 19 90 72 50 94z', STEEL),
  solid('M50 72C30 72 31 54 38 45q3 6 6 6-2-14 9-22 0 11 8 18C70 57 67 72 50 72z', EMBER),
);

export const ITEMS = { sand, mop, ice, shield };
