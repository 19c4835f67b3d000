import type { Sprite } from '../../kit';
import { circle, ellipse, line, lit, path, rect, shaded } from '../../shapes';
import { at, blend, faint, glow, scatter, sized, sunburst, times } from '../draw';
import { bush, cloud, MOUNTAINS, SUNLIT_SLOPES, stars, wood } from '../landscape';
import { FLAME, GOLD, NIGHT } from '../palette';

const LAWN = 740;
const GRASS = '#4f8a63';
const STRATA = ['#5e3f38', '#52383a', '#46303a', '#392a39', '#2e2233', NIGHT];

const stratum = (depth: number) => {
  const waves = times(9, (wave) => `q100 ${(wave % 2 ? -1 : 1) * (6 + scatter(wave + depth * 9, 16))} 200 0`);
  return path(`M${-4 - scatter(depth, 190)} ${LAWN + depth * 46}${waves}V1244H-200Z`, STRATA[depth]);
};

const pebble = (index: number) => {
  const depth = 24 + scatter(index + 300, 210);
  const colour = lit(STRATA[Math.floor(depth / 46)], 0.1);
  return ellipse(scatter(index, 1600), LAWN + depth, 2 + scatter(index, 4), 1.5 + scatter(index, 2), colour);
};

/** The country at sunset, cut through at the lawn. The castle stands in the middle, against the sun. */
export const land: Sprite = {
  box: [0, 0, 1600, 1240],
  svg: [
    blend('cutaway-sky', ['#17132e', '#1d1838', '#241c45', '#2b2150', '#533472', '#a34f80', '#ee8470', '#ffc880']),
    blend('cutaway-sun', ['#ffe9b4', '#ffcf7d', '#ff9f68']),
    rect(-4, -4, 1608, LAWN + 8, 'url(#cutaway-sky)'),
    at(800, 630, sunburst(1100, 18, FLAME, 0.05)),
    faint(0.8, at(0, 60, sized(0, 0, 0.5, stars(3200, 860, 260)))),
    glow(800, 630, 430, GOLD, 0.07),
    circle(800, 630, 222, 'url(#cutaway-sun)'),
    cloud(330, 420, 0.9, '#b45c86') + cloud(1290, 370, 0.8, '#96508a') + cloud(1090, 540, 0.5, '#d9748a'),
    cloud(520, 480, 0.45, '#b45c86') + cloud(980, 440, 0.3, '#96508a'),
    line('M1050 580q4-4 7 1q3-5 7-1M1072 570q3-3 5 1q3-4 6-1', '#533472', 1.1),
    at(0, 116, path(MOUNTAINS, '#a05c88'), path(SUNLIT_SLOPES, '#cf7f8e')),
    path('M-4 690Q200 650 460 700T1140 700T1604 676V760H-4Z', '#6f5288'),
    wood(250, 690, 2, 9, 0.3, '#6f5288') + wood(1200, 692, -2, 10, 0.3, '#6f5288'),
    path('M-4 724Q260 700 560 728T1100 728T1604 716V760H-4Z', '#456b70'),
    wood(0, 738, 0, 17, 0.5, '#35566a') + wood(1150, 738, 0, 17, 0.5, '#35566a'),
    rect(-4, LAWN, 1608, 60, STRATA[0]),
    times(STRATA.length - 1, (index) => stratum(index + 1)),
    times(150, pebble),
    path(`M-4 ${LAWN - 1}H1604v7${'q-6 6-12 0'.repeat(134)}Z`, GRASS),
    rect(-4, LAWN - 1, 1608, 2.5, lit(GRASS, 0.2)),
    times(14, (index) => bush(scatter(index, 1600), LAWN + 1, 0.2, shaded(GRASS, 0.2))),
  ].join(''),
};
