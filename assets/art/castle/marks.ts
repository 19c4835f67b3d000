import { INK, type Sheet } from '../kit';
import { circle, contactShadow, ellipse, line, lit, mix, path, placed, rect, shaded } from '../shapes';
import {
  arch,
  centred,
  disc,
  dots,
  each,
  GOLD,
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

/** Steps that narrow and darken as they go down between two walls. */
export const stairsDown = (rim = '#f7d582', arrow = GOLD, steps = '#ffe29a') =>
  solid(slab(2, 2, 96, 96, 10), rim, line('M8 30V12q0-4 4-4h30', WHITE, 3)) +
  solid(
    'M12 98V20q0-8 8-8h60q8 0 8 8v78z',
    '#1c1222',
    path('M12 16l19 14v14L12 98z', '#47304a'),
    path('M88 16 69 30v14l19 54z', '#7a5560'),
    each([3, 2, 1, 0], (depth) => {
      const [near, far] = [97 - depth * (19 - depth), 97 - (depth + 1) * (18 - depth)];
      const edge = (y: number) => 38 - (97 - y) * 0.34;
      const tread = mix(steps, '#5c3440', depth * 0.28);
      const outline = `M${50 - edge(near)} ${near}L${50 - edge(far)} ${far}h${2 * edge(far)}L${50 + edge(near)} ${near}z`;
      return (
        path(outline, tread, `stroke="${INK}" stroke-width="2.5"`) +
        rect(52 - edge(far), far + 2, 2 * edge(far) - 4, 3, lit(tread, 0.5))
      );
    }),
  ) +
  solid('M43 6h14v16h11L50 43 32 22h11z', arrow, line('M47 10v13', WHITE, 2.5));

/** An archway, with steps that climb into the light. */
const stairsUp =
  contactShadow(53, 90, 46, 8) +
  solid(arch(6, 84, 88, 82), STONE, line('M8 60h10M82 60h10M12 30l10 5M88 30l-10 5M36 6l4 10M64 6l-4 10', INK, 2.5)) +
  solid(arch(20, 84, 60, 68), '#fff3c8') +
  each([2, 1, 0], (rise) => {
    const [x, top] = [12 + Math.min(rise, 1) * 8, 77 - rise * 15];
    const tread = lit(STONE, 0.3 + rise * 0.2);
    return solid(slab(x, top, 100 - 2 * x, 17, 2), tread, rect(x, top + 9, 100 - 2 * x, 8, shaded(tread, 0.3)));
  }) +
  solid('M44 54h12V41h9L50 23 35 41h9z', TEAL);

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

/** A guide line, which shows on pale floors and on dark things alike. */
const chalk = (d: string, width: number, more = '') =>
  line(d, INK, width + 5, `opacity=".7" ${more}`) + line(d, WHITE, width, more);

/** For a hero on the origin who faces right and swings to his right. */
const swingArc = chalk('M92 46Q84 86 42 96', 6, 'stroke-dasharray="0 15"');

/** The air that the same swing stirs. It thickens towards where the blow lands. */
const swoosh =
  path(
    'M128 6C142 90 112 134 44 134Q14 112 44 90C92 96 126 72 128 6z',
    WHITE,
    `opacity=".8" stroke="${shaded(STONE)}" stroke-width="2" stroke-linejoin="round"`,
  ) + line('M122 66Q108 108 60 112', STONE, 3);

/** A blow on its way to the right. */
const shock = solid('M-8-40Q38 0-8 40 12 0-8-40z', '#ffe45c') + solid('M-24-26Q6 0-24 26-13 0-24-26z', WHITE);

const CRACKS = 'M52 22 44 38l12 10-11 14 9 10-4 12M56 48l16-5M45 62l-16 4';

const landing = circle(
  0,
  0,
  32,
  TEAL,
  `fill-opacity=".3" stroke="${shaded(TEAL)}" stroke-width="4" stroke-dasharray="10 6.75"`,
);

const ring = (colour: string) => rod(slab(3, 3, 94, 94, 20), colour, 6, 2.5);

const around = (svg: string, radius: number) => ({ svg, box: centred(radius) });

/** What is painted on the floor, what the editor shows, and what flies about. */
export const marks: Sheet = {
  'stairs-down': { svg: stairsDown() },
  'stairs-up': { svg: stairsUp },
  goal: { svg: goal },
  trigger: { svg: dashed('#9a66dd') + solid('M26 50q24-28 48 0-24 28-48 0z', WHITE) + dots(INK, 17, '50 50') },
  spawn: { svg: dashed(TEAL) + solid('M38 26l34 13-34 14z', RED) + line('M38 24v52', INK, 6) },
  'secret-door': {
    svg:
      dashed(GOLD) +
      solid('M30 78V44a20 20 0 0 1 40 0v34z', STONE, line('M31 46h38M31 62h38M50 25v21M42 46v16M58 62v15', INK, 2.5)),
  },
  'swing-arc': { svg: swingArc, box: [30, 36, 72, 72] },
  swoosh: { svg: swoosh, box: [20, 0, 124, 144] },
  shock: around(shock, 46),
  cracks: { svg: chalk(CRACKS, 2.5) },
  'swing-landing': around(landing, 36),
  blow: around(chalk('M-13-12-1 0l-12 12M3-12 15 0 3 12', 5), 22),
  'blow-stop': around(chalk('M0-20v40', 6), 28),
  footfall: around(solid(disc(0, 0, 7), GOLD), 10),
  'hint-ring': { svg: ring(GOLD), box: [-4, -4, 108, 108] },
  blocked: { svg: rect(3, 3, 94, 94, RED, 20, 'opacity=".3"') + ring(RED), box: [-4, -4, 108, 108] },
  feather: around(solid('M-11 3Q-2-11 12-4 3 10-11 3z', '#ffdd4a'), 15),
  wisp: around(circle(0, 0, 15, '#dfe6ff', 'opacity=".75"'), 16),
  splinter: around(solid('M-15-4 9-6l7 4-5 2 3 5-27 1z', WOOD), 19),
  crumb: around(solid(spiked(5, 7), PARCHMENT), 10),
  droplet: around(circle(0, 0, 7, '#d6f3ff') + circle(2, 2, 4, '#8fd0f5'), 8),
  bubble: around(solid(disc(0, 0, 7), '#b9ee8c'), 10),
  splash: around(ellipse(0, 0, 52, 34, 'none', `stroke="${WHITE}" stroke-width="7"`), 58),
  chime: around(circle(0, 0, 52, 'none', `stroke="#ffe9a6" stroke-width="6"`), 58),
  dust: around(dots(PARCHMENT, 20, '-6 2', '6 3') + dots(WHITE, 18, '-1 -5'), 18),
  flash: around(path(spiked(8, 58, 30, 44, 30), GOLD) + path(spiked(8, 38, 20), WHITE), 60),
  knock: around(solid(spiked(6, 22, 10), WHITE), 26),
  star: around(solid(spiked(5, 14, 7), GOLD), 17),
};
