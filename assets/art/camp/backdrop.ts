import type { Sprite } from '../kit';
import { castle } from '../scenes/castle';
import { at, blend, faint, glow, scatter, sized, times } from '../scenes/draw';
import { bush, cloud, stars } from '../scenes/landscape';
import { FLAME, NIGHT, PARCHMENT } from '../scenes/palette';
import { ellipse, line, lit, mix, path, rect, shaded } from '../shapes';
import { ROCK } from './parts';

const GRASS = '#477060';
const EARTH = '#936a5c';
const FOREST = '#3b4468';
const HILLS = '#7a5088';

const sky = [
  blend('camp-sky', ['#2b2150', '#5b3778', '#b0567f', '#f59470', '#ffc880']),
  rect(-50, -30, 1300, 340, 'url(#camp-sky)'),
  stars(940, 130, 40) + at(1080, 0, stars(120, 130, 6)),
  glow(726, 76, 62, PARCHMENT, 0.05),
  path('M724 46a31 31 0 1 0 32 40a26 26 0 0 1-32-40', PARCHMENT),
  cloud(300, 112, 0.8, '#9a4f86') + cloud(860, 150, 0.7, '#cf6c84') + cloud(60, 186, 0.6, '#ee8f7c'),
  path('M-50 230Q110 170 240 220T520 250T820 222T1250 200V320H-50Z', HILLS),
].join('');

/** A ragged line of fir tops, as one silhouette. */
const treeLine = (x: number, count: number, y: number, colour: string) =>
  path(
    times(count, (tree) => {
      const top = y - 44 - scatter(tree + x, 34);
      return `M${x + tree * 30} ${top}l13 26h-6l15 26h-7l14 44h-58l14-44h-7l15-26h-6z`;
    }),
    colour,
  );

const tufts = times(60, (tuft) => `M${scatter(tuft, 1200)} ${330 + scatter(tuft + 7, 360)}l-4-8m9 8v-12m5 12l4-8`);
const daisies = times(36, (daisy) => `M${scatter(daisy + 200, 1200)} ${350 + scatter(daisy + 300, 340)}h.1`);
const pebbles = times(
  22,
  (pebble) => `M${330 + scatter(pebble + 50, 560)} ${480 + scatter(pebble + 80, 170)}h${2 + scatter(pebble, 7)}`,
);

const MEADOW = 'M-50 306Q300 296 420 288T780 288T1250 306V730H-50Z';

const CLEARING =
  'M580 288C572 330 536 350 540 390C542 430 480 440 400 456C300 470 250 490 256 524C190 530 170 580 230 606C250 650 380 640 440 662C520 690 700 690 770 664C880 660 930 630 920 596C1010 580 1000 520 920 504C900 460 780 460 720 444S660 410 662 390C664 350 628 330 620 288Z';

const ground = [
  path(MEADOW, GRASS),
  path('M-50 306Q300 296 420 288T780 288T1250 306V350Q900 320 600 326T-50 350Z', mix(GRASS, FOREST, 0.4)),
  line(tufts, lit(GRASS, 0.14), 3),
  faint(0.6, line(daisies, PARCHMENT, 5)),
  at(0, -5, path(CLEARING, shaded(EARTH, 0.35))),
  path(CLEARING, EARTH),
  line(pebbles, shaded(EARTH, 0.16), 5),
  line('M590 310h18M576 332h16m14 4h16M584 358h24M562 380h18m30 2h22M586 406h26', mix(EARTH, ROCK, 0.7), 9),
  faint(0.11, ellipse(616, 572, 300, 104, FLAME)) + faint(0.13, ellipse(616, 572, 200, 70, FLAME)),
  faint(0.18, ellipse(616, 572, 112, 40, FLAME)),
].join('');

/** Night gathers away from the fire. */
const gloom =
  `<radialGradient id="camp-gloom" cy=".7" r=".6"><stop offset=".45" stop-color="${NIGHT}" stop-opacity="0"/>` +
  `<stop offset="1" stop-color="${NIGHT}" stop-opacity=".4"/></radialGradient>` +
  path(MEADOW, 'url(#camp-gloom)');

const UNDERGROWTH = mix(GRASS, NIGHT, 0.6);

/** It overhangs the 12 by 7 cells, because the stage rounds a cell down to whole pixels. */
export const backdrop: Sprite = {
  box: [-50, -30, 1300, 760],
  svg: [
    sky,
    treeLine(-60, 17, 272, mix(HILLS, FOREST, 0.5)) + treeLine(780, 17, 268, mix(HILLS, FOREST, 0.5)),
    treeLine(-44, 16, 304, FOREST) + treeLine(796, 16, 304, FOREST),
    ground + gloom,
    sized(600, 290, 0.52, castle({ stone: '#7c6394', roof: '#8c4468', window: FLAME })),
    bush(446, 304, 0.7, FOREST) + bush(756, 304, 0.7, FOREST),
    bush(-10, 734, 1.6, UNDERGROWTH) + bush(1210, 734, 1.6, UNDERGROWTH),
  ].join(''),
};
