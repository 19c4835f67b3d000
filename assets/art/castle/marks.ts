import { INK, type Sheet } from '../kit';
import { circle, ellipse, line, lit, mix, path, placed, rect, shaded } from '../shapes';
import {
  centred,
  disc,
  dots,
  each,
  GOLD,
  IRON,
  PARCHMENT,
  RED,
  rod,
  STONE,
  slab,
  solid,
  spiked,
  TEAL,
  WHITE,
  WOOD,
} from './paint';

const STEP = '#f0dfbb';

const stairsDown =
  solid(slab(3, 3, 94, 94, 9), STEP, path('M90 6l7 4v80l-7 7H10l-4-7h84z', shaded(STEP))) +
  solid(
    'M13 13h74v84H13z',
    '#1c1222',
    each([3, 2, 1, 0], (depth) => {
      const [inset, top] = [13 + depth * 5, 77 - depth * 17];
      const tread = mix('#ffdf94', '#4a2a3c', depth * 0.27);
      return (
        rect(inset, top, 100 - 2 * inset, 20, tread) +
        rect(inset, top, 100 - 2 * inset, 4, lit(tread, 0.45)) +
        rect(inset, top - 3, 100 - 2 * inset, 3, INK)
      );
    }),
  ) +
  solid('M42 22h16v18h12L50 62 30 40h12z', GOLD, line('M46 26v16', WHITE, 3));

const stairsUp =
  each([0, 1, 2, 3], (rise) => {
    const top = 70 - rise * 22;
    const tread = lit(STONE, 0.1 + rise * 0.22);
    return solid(`M14 ${top}h72v24H14z`, tread, rect(14, top + 14, 72, 10, shaded(tread, 0.35)));
  }) +
  each([4, 84], (x) => solid(slab(x, 2, 12, 94, 4), STONE, rect(x, 80, 12, 15, shaded(STONE, 0.35)))) +
  solid('M44 62h12V48h9L50 30 35 48h9z', PARCHMENT);

const bridge = solid(
  slab(2, 4, 96, 92, 10),
  '#8e90ab',
  path('M2 84h96v3q0 9-10 9H12q-10 0-10-9z', IRON),
  line(slab(15, 16, 70, 57, 5), '#767894', 3),
  line('M38 45h24', '#767894', 4),
  dots('#767894', 14, '36 45', '64 45'),
  dots('#c3c6dc', 5, '11 13', '89 13', '11 77', '89 77'),
);

const goal =
  rect(12, 12, 76, 76, TEAL, 12, 'opacity=".3"') +
  rod('M14 32V22q0-8 8-8h10M68 14h10q8 0 8 8v10M86 68v10q0 8-8 8H68M32 86H22q-8 0-8-8V68', WHITE, 4, 2.5) +
  placed('translate(50 51)', solid(spiked(5, 22, 11), '#4cc2a6'));

const dashed = (colour: string) =>
  rect(
    10,
    10,
    80,
    80,
    colour,
    14,
    `fill-opacity=".3" stroke="${shaded(colour)}" stroke-width="5" stroke-dasharray="12 8"`,
  );

/** For a hero on the origin who faces right and swings to his right: the path, the landing and the blow. */
const swingArc =
  line('M96 50Q90 90 52 97', INK, 12, 'stroke-dasharray="0 15" opacity=".55"') +
  line('M96 50Q90 90 52 97', WHITE, 7, 'stroke-dasharray="0 15"') +
  circle(
    0,
    100,
    31,
    WHITE,
    `fill-opacity=".3" stroke="${INK}" stroke-opacity=".45" stroke-width="3" stroke-dasharray="9 7.2"`,
  ) +
  line('M13 87 0 100l13 13M-3 87l-13 13 13 13', INK, 11, 'opacity=".55"') +
  line('M13 87 0 100l13 13M-3 87l-13 13 13 13', WHITE, 6);

const ring = (colour: string) => rod(slab(3, 3, 94, 94, 20), colour, 6, 2.5);

const around = (svg: string, radius: number) => ({ svg, box: centred(radius) });

/** What is painted on the floor, what the editor shows, and what flies about. */
export const marks: Sheet = {
  'stairs-down': { svg: stairsDown },
  'stairs-up': { svg: stairsUp },
  bridge: { svg: bridge },
  goal: { svg: goal },
  trigger: { svg: dashed('#9a66dd') + solid('M26 50q24-28 48 0-24 28-48 0z', WHITE) + dots(INK, 17, '50 50') },
  spawn: { svg: dashed(TEAL) + solid('M38 26l34 13-34 14z', RED) + line('M38 24v52', INK, 6) },
  'secret-door': {
    svg:
      dashed(GOLD) +
      solid('M30 78V44a20 20 0 0 1 40 0v34z', STONE, line('M31 46h38M31 62h38M50 25v21M42 46v16M58 62v15', INK, 2.5)),
  },
  'swing-arc': { svg: swingArc, box: [-36, 40, 142, 96] },
  'hint-ring': { svg: ring(GOLD), box: [-4, -4, 108, 108] },
  blocked: { svg: rect(3, 3, 94, 94, RED, 20, 'opacity=".3"') + ring(RED), box: [-4, -4, 108, 108] },
  grip: around(rod('M-13-15-19-24M0-18v-11M13-15l6-9', WHITE, 3, 2), 34),
  splinter: around(solid('M-15-4 9-6l7 4-5 2 3 5-27 1z', WOOD), 19),
  crumb: around(solid(spiked(5, 7), PARCHMENT), 10),
  droplet: around(circle(0, 0, 7, '#d6f3ff') + circle(2, 2, 4, '#8fd0f5'), 8),
  bubble: around(solid(disc(0, 0, 7), '#b9ee8c'), 10),
  splash: around(ellipse(0, 0, 52, 34, 'none', `stroke="${WHITE}" stroke-width="7"`), 58),
  chime: around(circle(0, 0, 52, 'none', `stroke="#ffe9a6" stroke-width="6"`), 58),
  dust: around(dots(PARCHMENT, 20, '-6 2', '6 3') + dots(WHITE, 18, '-1 -5'), 18),
  flash: around(path(spiked(8, 58, 22, 40, 22), '#ffe27a') + path(spiked(8, 34, 17), WHITE), 60),
  knock: around(solid(spiked(6, 22, 10), WHITE), 26),
  star: around(solid(spiked(5, 14, 7), GOLD), 17),
};
