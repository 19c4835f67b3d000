import { mortar, type Pattern, plating, riveted, sheen, stain } from '../castle/masonry';
import { disc, dots, each, rod, slab, WHITE } from '../castle/paint';
import { gauge, vent } from '../castle/props';
import { terrain } from '../castle/terrain';
import { INK, type Sheet } from '../kit';
import { NEON, TEAL } from '../scenes/palette';
import { group, line, path, placed, rect } from '../shapes';
import { GUNMETAL, UNLIT } from './paint';

const deck: Pattern = (variant) =>
  mortar('M0 0h100v100H0z', 0.3, 4) +
  sheen('M3 3h94v3H6v91H3z', 0.16) +
  group('opacity=".2"', dots(INK, 4.5, '12 12', '88 12', '12 88', '88 88')) +
  (variant > 1
    ? mortar(
        each([32, 50, 68], (y) => `M28 ${y + 4}l9-8m9 0 9 8m9 0 9-8`),
        0.1,
        3.5,
      )
    : '');

const bulkhead: Pattern = (variant) =>
  riveted(variant) +
  stain('M3 83h94v8H3z', 0.5) +
  line('M16 87h68', NEON, 7, 'opacity=".2"') +
  line('M16 87h68', NEON, 2.5);

const tube =
  rect(20, 54, 60, 20, GUNMETAL, 7, `stroke="${INK}" stroke-width="3"`) +
  line('M31 64h38', NEON, 11) +
  line('M31 63h38', WHITE, 4);

const panel = (...parts: string[]) =>
  path(slab(26, 52, 48, 27, 4), UNLIT, `stroke="${INK}" stroke-width="3"`) + parts.join('');

const oscilloscope = panel(line('M31 67h8l4-9 6 16 5-11 3 4h12', TEAL, 2.5));

const fan = placed(
  'translate(50 22)',
  path(disc(0, 0, 15), UNLIT, `stroke="${INK}" stroke-width="3"`),
  each([0, 120, 240], (turn) => placed(`rotate(${turn})`, path('M0 0Q-9-9-1-13 9-13 0 0', '#7d8fb5'))),
);

const duct = rod('M28 30V20q0-6 6-6h32q6 0 6 6v10', '#6478a6', 7, 2.5) + line('M42 9v10M58 9v10', INK, 2.5);

const theme = terrain({
  colours: { floor: '#93a8c2', top: '#3f5688', face: '#2d3760', lowWall: GUNMETAL, water: TEAL, light: NEON },
  patterns: { paving: deck, top: plating, face: bulkhead },
  lamp: tube,
  hangings: [oscilloscope, placed('translate(0 -3)', vent), placed('translate(10 8)scale(.8)', gauge)],
  ornaments: [fan, duct],
});

/** The castle's floor and wall tiles in steel. The halls have no moats or low walls. */
export const hall: Sheet = Object.fromEntries(
  Object.entries(theme).filter(([name]) => !/^(low|water|waves)/.test(name)),
);
