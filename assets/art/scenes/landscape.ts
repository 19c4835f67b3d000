import { INK } from '../kit';
import { circle, ellipse, line, lit, mix, outlined, path, rect, shaded } from '../shapes';
import { castle, type Light, tent } from './castle';
import { at, BARE, blend, faint, flipped, glow, scatter, sized, sparkle, sunburst, times } from './draw';
import { FLAME, GOLD, NIGHT, PARCHMENT, RED, STONE } from './palette';

export const EVENING: Light = { stone: STONE, roof: RED, window: FLAME };

export const cloud = (x: number, y: number, scale: number, colour: string) =>
  sized(
    x,
    y,
    scale,
    path('M-130 0q0-20 34-20a30 30 0 0 1 46-22a44 44 0 0 1 82 0a28 28 0 0 1 46 20q54 0 54 22Z', colour),
    path('M-150 0h240a7 7 0 0 1 0 14h-240a7 7 0 0 1 0-14M40-8h120a6 6 0 0 1 0 12H40Z', lit(colour, 0.2)),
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
    path('M0-110Q-10-86-24-70H-14Q-22-52-34-40H-22Q-30-20-44-8L-14-3Z', lit(colour, 0.08)),
  );

export const bush = (x: number, y: number, scale: number, colour: string) =>
  sized(
    x,
    y,
    scale,
    path('M-50 0a18 18 0 0 1 10-28a22 22 0 0 1 38-12a20 20 0 0 1 34 12a18 18 0 0 1 16 28Q0 10-50 0', colour),
    line('M-32-28q4-14 18-13M6-36q8-5 15 0', lit(colour, 0.18), 4),
  );

/** A stand of pines whose feet follow a slope. */
const wood = (x: number, y: number, slope: number, count: number, scale: number, colour: string) =>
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
  path('M20-30l16 4l-16 6Z', '#f79433', 'stroke-width="3"'),
  path('M-28-20Q-14-12 2-16a13 13 0 1 1 16-2Q26 0 12 2H-12Q-26 0-28-20Z', PARCHMENT, 'stroke-width="3"'),
  circle(14, -29, 2, INK, BARE),
);

/** The castle on its hill and the country round it, 1600 by 1000, with `dim` setting the hour. */
export function country(light: Light, dim: (colour: string) => string) {
  const grass = dim('#4f8a63');
  const meadow = dim('#2f5a58');
  const tufts = times(26, (tuft) => `M${scatter(tuft, 1600)} ${850 + scatter(tuft, 140)}l-5-10m10 10v-14m5 14l5-10`);
  return [
    path('M0 560L130 450L210 510L330 420L500 580H1100L1260 450L1350 510L1480 410L1600 520V800H0Z', dim('#a8628a')),
    path(
      'M130 450l-20 110l-110 0ZM330 420l-30 150l-90-60ZM1260 450l-16 130H1100ZM1480 410l-34 160l-96-60Z',
      dim('#c27790'),
    ),
    path('M0 600Q160 520 400 610T900 620T1300 600T1600 570V900H0Z', dim('#6f5288')),
    wood(10, 588, -1, 7, 0.5, dim('#6f5288')),
    wood(1380, 590, -2, 8, 0.5, dim('#6f5288')),
    rect(1000, 660, 600, 180, dim('#d98a88')),
    line('M1240 680h130M1420 696h110M1290 712h70M1480 740h90M1350 762h130', dim('#f7c08f'), 5),
    sized(1400, 742, 0.9, flipped(duck)),
    path('M0 680Q240 640 560 720V900H0Z', dim('#456b70')),
    glow(250, 670, 110, FLAME, 0.06),
    sized(
      250,
      690,
      0.85,
      tent((colour) => dim(mix(colour, '#6f5288', 0.15))),
    ),
    wood(400, 680, -14, 3, 0.9, dim('#35566a')),
    wood(1090, 650, 20, 3, 0.9, dim('#35566a')),
    path('M200 860Q400 740 490 650Q540 596 800 596T1110 650Q1200 760 1460 850Z', grass),
    path('M200 860Q400 740 490 650Q540 596 700 598Q540 640 500 700T200 860', dim('#7fae6a')),
    path('M900 600Q1070 606 1110 650Q1200 760 1460 850H1060Q1130 700 900 600', shaded(grass, 0.2)),
    ellipse(812, 628, 270, 20, INK, 'opacity=".2"'),
    path(
      'M776 616C760 660 860 660 840 690S640 720 560 800H720C760 750 930 740 908 688C896 654 820 650 824 616Z',
      dim('#c9a074'),
    ),
    sized(800, 616, 0.86, castle(light)),
    bush(560, 640, 0.8, meadow) +
      bush(668, 634, 0.55, meadow) +
      bush(944, 634, 0.6, meadow) +
      bush(1046, 642, 0.8, meadow),
    path('M0 780Q300 790 560 750T1060 760T1600 800V1000H0Z', meadow),
    path('M0 860Q400 900 800 850T1600 880V1000H0Z', shaded(meadow, 0.3)),
    line(tufts, meadow, 3),
    wood(-10, 900, 50, 3, 2.4, mix(meadow, NIGHT, 0.7)),
    wood(1370, 1010, -50, 3, 2.3, mix(meadow, NIGHT, 0.7)),
    bush(110, 1010, 3, NIGHT) + bush(370, 1020, 1.8, NIGHT) + bush(1500, 1010, 3, NIGHT) + bush(1250, 1020, 1.6, NIGHT),
    times(10, (fly) => glow(160 + (fly % 2) * 960 + scatter(fly, 320), 780 + scatter(fly, 170), 7, FLAME, 0.3)),
  ].join('');
}

export const eveningScene = [
  blend('evening-sky', ['#2b2150', '#533472', '#a34f80', '#ee8470', '#ffc880']),
  rect(0, 0, 1600, 680, 'url(#evening-sky)'),
  at(800, 520, sunburst(1100, 18, FLAME, 0.05)),
  stars(1600, 260, 60),
  glow(800, 480, 460, GOLD, 0.09),
  circle(800, 480, 270, '#ffdf9a'),
  cloud(230, 330, 1.4, '#b45c86') + cloud(1370, 270, 1.2, '#96508a') + cloud(1170, 440, 0.9, '#f29a80'),
  cloud(470, 470, 0.7, '#f9ac84'),
  line('M1130 330q10-10 18 2q8-12 18-4M1186 300q8-8 14 2q6-10 14-4M430 300q8-8 14 2q6-10 14-4', '#533472', 3),
  country(EVENING, (colour) => colour),
].join('');
