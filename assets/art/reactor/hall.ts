import { mortar, type Pattern, plating, riveted, sheen, stain } from '../castle/masonry';
import { disc, dots, each, rod, slab, WHITE } from '../castle/paint';
import { gauge, vent } from '../castle/props';
import { terrain } from '../castle/terrain';
import { INK, type Sheet } from '../kit';
import { NEON, TEAL } from '../scenes/palette';
import { group, line, path, placed, rect } from '../shapes';
import { GUNMETAL, tape, UNLIT } from './paint';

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
  'translate(50 16)',
  path(disc(0, 0, 13), UNLIT, `stroke="${INK}" stroke-width="3"`),
  line('M0-8V8M-8 0H8', '#6c7896', 5),
);

const hatch = rod('M34 14h32v4H34z', GUNMETAL, 8, 2.5) + group('opacity=".7"', tape('M32 16h36', 8, 6));

const theme = terrain({
  colours: { floor: '#8f9db5', top: '#475273', face: '#333a58', lowWall: GUNMETAL, water: TEAL, light: NEON },
  patterns: { paving: deck, top: plating, face: bulkhead },
  lamp: tube,
  hangings: [oscilloscope, placed('translate(10 8)scale(.8)', vent), placed('translate(15 17)scale(.7)', gauge)],
  ornaments: [fan, hatch],
});

/** The castle's floor and wall tiles in steel. The halls have no moats or low walls. */
export const hall: Sheet = Object.fromEntries(
  Object.entries(theme).filter(([name]) => !/^(low|water|waves)/.test(name)),
);
