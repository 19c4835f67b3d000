import { INK } from '../kit';
import { circle, ellipse, line, lit, mix, outlined, path, rect, shaded } from '../shapes';
import { castle, type Light, tent } from './castle';
import { at, BARE, blend, faint, flipped, glow, scatter, sized, sparkle, sunburst, times, turned } from './draw';
import { FLAME, GOLD, NIGHT, PARCHMENT, RED, STONE } from './palette';

export const EVENING: Light = { stone: STONE, roof: RED, window: FLAME };

export const cloud = (x: number, y: number, scale: number, colour: string) =>
  sized(
    x,
    y,
    scale,
    path('M-130 0q0-20 34-20a30 30 0 0 1 46-22a44 44 0 0 1 82 0a28 28 0 0 1 46 20q54 0 54 22Z', colour),
    path('M-150 0q40-10 70-5q20-18 50-6q30-20 62-2q30-8 50 5q50-4 80 8Q0 14-150 0', lit(colour, 0.16)),
  );

export function stars(width: number, height: number, count: number) {
  const place = (star: number) => [scatter(star, width), scatter(star + 99, height)];
  const specks = times(count, (star) => `M${place(star).join(' ')}h.1`);
  const bright = times(Math.floor(count / 7), (star) =>
    sparkle(place(-star - 1)[0], place(-star - 1)[1], 9, PARCHMENT),
  );
  return faint(0.7, line(specks, PARCHMENT, 3), bright);
}

const pine = (x: number, y: number, scale: number, colour: string) =>
  sized(
    x,
    y,
    scale,
    path(
      'M0-110Q10-86 24-70H14Q22-52 34-40H22Q30-20 44-8Q0 6-44-8Q-30-20-22-40H-34Q-22-52-14-70H-24Q-10-86 0-110',
      colour,
    ),
    path('M0-110Q-10-86-24-70H-14Q-22-52-34-40H-22Q-30-20-44-8L-14-3Z', mix(colour, '#7fb0a8', 0.14)),
  );

export const bush = (x: number, y: number, scale: number, colour: string) =>
  sized(
    x,
    y,
    scale,
    path('M-50 0a18 18 0 0 1 10-28a22 22 0 0 1 38-12a20 20 0 0 1 34 12a18 18 0 0 1 16 28Q0 10-50 0', colour),
    path('M-38-27a20 20 0 0 1 34-12q-4 12-14 6q-6 12-20 6M2-38q14-10 25 4q-14 6-25-4', mix(colour, '#7fb0a8', 0.25)),
  );

const frond = path('M0 0Q-20-50-6-120Q22-60 0 0', NIGHT);

/** Long leaves fanning from one root, in silhouette. */
const fern = (x: number, scale: number) =>
  sized(
    x,
    1010,
    scale,
    times(7, (leaf) => turned(0, scatter(leaf + x, 24), leaf * 22 - 66, frond)),
  );

export const MOUNTAINS =
  'M-4 540L50 500L80 506L140 430L176 470L206 478L236 516L290 452L312 446L340 400L392 478L424 492L520 610H1080L1170 520L1204 512L1256 446L1300 492L1326 496L1356 526L1420 456L1446 450L1484 392L1540 470L1570 478L1604 520V800H-4Z';
export const SUNLIT_SLOPES =
  'M140 430l4 50l26 24l-8 30l54 60l-6-50l26-28l-30-38l-30-8ZM340 400l-4 64l30 34l-10 40l50 72H520L424 492l-32-14ZM1256 446l-6 56l-24 22l6 36l-46 50H1080l90-90l34-8ZM1484 392l2 66l-30 36l8 30l-70 60l4-44l-42-14l64-70l26-6Z';

/** A stand of pines whose feet follow a slope. */
export const wood = (x: number, y: number, slope: number, count: number, scale: number, colour: string) =>
  times(count, (tree) =>
    pine(
      x + Math.round(tree * 56 * scale),
      y + tree * slope + scatter(tree + x, 12),
      (scale * (7 + scatter(tree + y, 6))) / 10,
      colour,
    ),
  );

/** The duck who leaves the footprints, afloat and facing right. */
export const duck = outlined(
  path('M20-32q8 3 15 1q0 11-15 11Z', '#f07a2c', 'stroke-width="3"'),
  path('M-28-20Q-14-12 2-16a13 13 0 1 1 16-2Q26 0 12 2H-12Q-26 0-28-20Z', '#ffdd4a', 'stroke-width="3"'),
  line('M-13-8q8 7 17-1', '#c98523', 2.5),
  circle(14, -29, 2, INK, BARE),
);

/** The castle on its hill and the country round it, 1600 by 1000, with `dim` setting the hour. */
export function country(light: Light, dim: (colour: string) => string) {
  const grass = dim('#4f8a63');
  const meadow = dim('#2f5a58');
  const foothills = dim('#6f5288');
  const pines = dim('#35566a');
  const tufts = times(26, (tuft) => `M${scatter(tuft, 1600)} ${870 + scatter(tuft, 120)}l-5-10m10 10v-14m5 14l5-10`);
  return [
    path(MOUNTAINS, dim('#a05c88')),
    path(SUNLIT_SLOPES, dim('#cf7f8e')),
    wood(0, 596, -3, 8, 0.5, foothills) + wood(1340, 614, -4, 10, 0.5, foothills),
    path('M-4 590Q160 530 400 620T1200 620Q1400 590 1604 570V900H-4Z', foothills),
    path('M1000 684Q1300 660 1604 676V860H1000Z', dim('#d98a88')),
    path('M1180 674Q1400 662 1604 676v26q-90 10-170-6q-120 10-254-22', dim('#a8668c')),
    line('M1270 712h110M1450 724h90M1320 738h40M1470 764h90M1360 782h100', dim('#f7c08f'), 5),
    sized(1410, 770, 0.8, flipped(duck)),
    path('M-4 690Q240 640 560 730V900H-4ZM1000 690Q1240 690 1330 730Q1370 770 1300 860H1000Z', dim('#456b70')),
    ellipse(1236, 726, 78, 12, FLAME, 'opacity=".14"'),
    sized(
      1236,
      722,
      0.6,
      tent((colour) => dim(mix(colour, '#6f5288', 0.15))),
    ),
    wood(390, 730, -20, 3, 0.9, pines) + wood(1090, 690, 30, 2, 0.9, pines),
    path('M200 880C380 800 420 720 500 676Q570 636 800 636T1100 676C1180 720 1240 810 1460 870Z', grass),
    path('M200 880C380 800 420 720 500 676Q560 640 700 638C540 660 500 790 200 880', dim('#6fa068')),
    path('M900 638Q1040 644 1100 676C1180 720 1240 810 1460 870H1100Q1110 700 900 638', shaded(grass, 0.16)),
    ellipse(812, 666, 262, 18, INK, 'opacity=".2"'),
    path(
      'M776 656C760 696 860 696 840 722S640 750 560 830H720C760 780 930 770 908 720C896 690 820 686 824 656Z',
      dim('#b8956e'),
    ),
    sized(800, 656, 0.82, castle(light)),
    bush(572, 680, 0.8, meadow) +
      bush(672, 674, 0.55, meadow) +
      bush(940, 674, 0.6, meadow) +
      bush(1036, 682, 0.8, meadow),
    bush(470, 786, 0.9, meadow) + bush(1130, 790, 1.1, meadow) + bush(1200, 804, 0.7, meadow),
    path('M-4 790Q300 806 560 770T1060 776T1604 820V1004H-4Z', meadow),
    path('M-4 870Q400 910 800 860T1604 890V1004H-4Z', shaded(meadow, 0.3)),
    line(tufts, meadow, 3),
    wood(0, 950, 50, 2, 2.6, mix(meadow, NIGHT, 0.7)),
    wood(1480, 1030, -60, 2, 2.4, mix(meadow, NIGHT, 0.7)),
    fern(60, 1.5) + fern(230, 1) + fern(370, 0.6) + fern(1270, 0.6) + fern(1400, 1) + fern(1560, 1.4),
    times(10, (fly) => glow(160 + (fly % 2) * 960 + scatter(fly, 320), 810 + scatter(fly, 140), 7, FLAME, 0.3)),
  ].join('');
}

export const eveningScene = [
  blend('evening-sky', ['#2b2150', '#533472', '#a34f80', '#ee8470', '#ffc880']),
  rect(-4, -4, 1608, 684, 'url(#evening-sky)'),
  at(800, 520, sunburst(1100, 18, FLAME, 0.05)),
  stars(1600, 260, 60),
  glow(800, 520, 440, GOLD, 0.09),
  circle(800, 520, 262, '#ffdf9a'),
  cloud(230, 330, 1.4, '#b45c86') + cloud(1370, 270, 1.2, '#96508a') + cloud(1170, 440, 0.9, '#f29a80'),
  cloud(470, 470, 0.7, '#f9ac84'),
  line('M1130 330q10-10 18 2q8-12 18-4M1186 300q8-8 14 2q6-10 14-4M430 300q8-8 14 2q6-10 14-4', '#533472', 3),
  country(EVENING, (colour) => colour),
].join('');
