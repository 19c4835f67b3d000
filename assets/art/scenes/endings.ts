import { bothArms, type Pose } from '../hero/rig';
import { INK, type Sheet } from '../kit';
import { ellipse, line, lit, mix, outlined, path, rect, shaded } from '../shapes';
import { battlement, pedestal, tower } from './castle';
import {
  archPath,
  at,
  BARE,
  blend,
  bricks,
  cord,
  flipped,
  glow,
  paired,
  polar,
  scatter,
  sized,
  sparkle,
  times,
  turned,
} from './draw';
import { country, duck, EVENING, stars } from './landscape';
import { COPPER, PLATE, pipe, reactorCore, valve } from './machinery';
import { cobweb } from './map/furniture';
import { FLAME, GOLD, IRON, NEON, PARCHMENT, STONE, WOOD } from './palette';
import { robot } from './robot';
import { PRESS, strongman } from './strongman';

const BOX = [0, 0, 1200, 700] as const;
const VAULT = '#33405c';
const STEP = '#8f7484';

const WINDING: Pose = {
  view: 'side',
  mood: 'keen',
  lean: 9,
  crouch: 3,
  feet: [
    [14, 87],
    [-22, 88],
  ],
  arms: [
    { elbow: [16, 52], hand: [28, 64], layer: 'behind' },
    { elbow: [22, 53], hand: [51, 34] },
  ],
};

const BOWING: Pose = {
  view: 'front',
  mood: 'joy',
  lean: 13,
  crouch: 4,
  nod: 10,
  feet: [
    [-17, 86],
    [9, 88],
  ],
  arms: [
    { elbow: [-55, 30], hand: [-76, 12], flex: 3 },
    { elbow: [40, 58], hand: [6, 60] },
  ],
};

const hall = (isRunning: boolean) =>
  [
    rect(-4, -4, 1208, 708, VAULT),
    bricks(0, 0, 1240, 570, lit(VAULT, 0.07), 56),
    outlined(
      path(archPath(900, 570, 620, 560), lit(VAULT, 0.14)),
      path(archPath(900, 570, 560, 530), shaded(VAULT, 0.5)),
    ),
    pipe('M900 130V-10', PLATE, 50),
    pipe('M480-10V150q0 30 30 30H850', COPPER, 26),
    sized(600, 180, 1.4, valve(0, 0)),
    outlined(rect(-8, 560, 1216, 150, '#4a4866')),
    line(
      `M0 600H1200M0 654H1200${times(11, (joint) => `M${joint * 120} 562L${joint * 150 - 150} 700`)}`,
      shaded('#4a4866'),
      3,
    ),
    sized(900, 590, 1.9, reactorCore(isRunning)),
    flipped(sized(0, 0, 2, cobweb), 1200),
    isRunning ? glow(900, 350, 420, NEON, 0.06) : rect(-4, -4, 1208, 708, '#141230', 0, 'opacity=".45"'),
  ].join('');

const lastStair = [
  path('M-4-4H240V60h-34v50h50v50h-30v56h44v54h-30v50h56v52h-30v54h48v50h-24v84H-4Z', shaded(STEP, 0.42)),
  bricks(0, 0, 230, 500, shaded(STEP, 0.3), 44),
  glow(84, 230, 250, FLAME, 0.06),
  outlined(
    path(archPath(84, 330, 156, 236), STEP),
    path(archPath(84, 330, 116, 214), FLAME),
    path('M28 328v-26h30v-26h28v-26h28v-26h26V328Z', GOLD, BARE),
    path(`M-8 330H150${'v50h26'.repeat(5)}v50H-8Z`, shaded(STEP, 0.15)),
    times(6, (step) =>
      rect(step ? 110 + step * 26 : -8, 326 + step * 50, step ? 48 : 166, 15, lit(STEP, 0.4 - step * 0.05), 5),
    ),
  ),
  bricks(0, 400, 190, 220, shaded(STEP, 0.28), 44),
  sized(198, 424, 0.9, duck),
].join('');

const lantern =
  glow(0, -30, 80, FLAME, 0.08) +
  cord('M-10-56a10 12 0 1 1 20 0', IRON, 3, 2) +
  outlined(rect(-15, -48, 30, 42, FLAME, 6), path('M-20-46L-9-60H9L20-46Z', IRON), rect(-20, -9, 40, 9, IRON, 3));

const crate = outlined(
  rect(-66, -84, 132, 84, WOOD, 5),
  rect(-50, -68, 100, 52, shaded(WOOD)),
  path('M-50-16V-30L36-68H50V-54L-36-16Z', lit(WOOD, 0.1)),
);

const castleEnding = [
  hall(false),
  path('M704 468L830 258A108 108 0 1 1 912 450Z', NEON, 'opacity=".13"'),
  lastStair,
  ellipse(540, 650, 330, 44, FLAME, 'opacity=".13"'),
  ellipse(540, 650, 230, 30, FLAME, 'opacity=".13"'),
  at(664, 656, crate),
  sized(664, 570, 1.8, robot()),
  sized(384, 654, 2.9, strongman('ending-winding', WINDING)),
  line('M536 420q26-20 52-2M546 400q18-10 34-2', PARCHMENT, 4),
  at(790, 668, lantern),
  sparkle(730, 400, 14, NEON) + sparkle(690, 376, 8, NEON),
].join('');

const FLEXING: Pose = {
  view: 'front',
  mood: 'joy',
  feet: [
    [-19, 87],
    [19, 87],
  ],
  arms: bothArms({ elbow: [52, 26], hand: [50, -2], flex: 3 }),
};

const powerOn = [
  hall(true),
  lastStair,
  ellipse(620, 650, 380, 44, NEON, 'opacity=".13"'),
  sized(430, 654, 2.7, strongman('ending-flexing', FLEXING)),
  sized(660, 660, 1.8, robot()),
  sparkle(730, 330, 18, NEON) + sparkle(1090, 250, 14, NEON) + sparkle(690, 420, 9, FLAME),
].join('');

function firework(x: number, y: number, radius: number, colour: string) {
  const rays = (from: number, to: number, twist: number) =>
    times(14, (ray) => `M${polar(radius * from, (ray + twist) / 14)}L${polar(radius * to, (ray + twist) / 14)}`);
  return at(
    x,
    y,
    glow(0, 0, radius * 1.2, colour, 0.04),
    line(rays(0.5, 0.86, 0), colour, 5),
    line(rays(0.22, 0.56, 0.5), lit(colour, 0.6), 3),
    line(rays(1, 1.01, 0) + rays(0.74, 0.75, 0.5), lit(colour, 0.6), 6),
    sparkle(0, 0, 12, '#fff'),
  );
}

const COLOURS = [GOLD, '#ff7a6b', NEON, PARCHMENT];

const bulbs = (d: string) =>
  line(d, INK, 2) +
  line(d, FLAME, 20, 'stroke-dasharray="0 20" opacity=".2"') +
  line(d, lit(FLAME, 0.5), 7, 'stroke-dasharray="0 20"');

const festoons = paired(bulbs('M570 140Q520 270 452 314M396 318Q240 420-10 330'), 1200);

const confetti = times(40, (scrap) =>
  turned(
    260 + scatter(scrap, 680),
    390 + scatter(scrap, 210),
    scatter(scrap, 180),
    rect(0, 0, 10, 5, COLOURS[scrap % 4]),
  ),
);

const reactorEnding = [
  blend('ending-night', ['#171233', '#2b2458', '#2f5f7c']),
  rect(-4, -4, 1208, 480, 'url(#ending-night)'),
  stars(1200, 330, 70),
  glow(600, 280, 330, NEON, 0.07),
  paired(path('M560 400L330-4H470Z', NEON, 'opacity=".1"'), 1200),
  firework(170, 150, 112, GOLD) + firework(1020, 140, 120, COLOURS[1]),
  firework(370, 80, 62, COLOURS[1]) +
    firework(830, 90, 66, NEON) +
    firework(320, 250, 48, NEON) +
    firework(900, 270, 44, GOLD),
  sized(
    -120,
    -160,
    0.9,
    country({ ...EVENING, stone: mix(STONE, '#6f62a8', 0.45), window: lit(FLAME, 0.3) }, (colour) =>
      mix(colour, '#1c2050', 0.55),
    ),
  ),
  festoons,
  glow(600, 400, 80, FLAME),
  paired(path('M100 704L440 380L700 620L170 704Z', FLAME, 'opacity=".08"'), 1200),
  at(600, 628, pedestal),
  confetti,
  sized(520, 630, 2.1, strongman('ending-bowing', BOWING)),
  sized(730, 630, 1.45, flipped(robot(24))),
].join('');

const TOWER_LIGHT = { ...EVENING, stone: mix(STONE, '#6f62a8', 0.25), window: FLAME };

const climbEnding = [
  blend('ending-dawn', ['#171233', '#43306b', '#c9667a']),
  rect(-4, -4, 1208, 708, 'url(#ending-dawn)'),
  stars(1200, 330, 70),
  glow(600, 380, 360, FLAME, 0.05),
  firework(190, 170, 124, GOLD) + firework(1010, 150, 120, COLOURS[1]),
  firework(370, 340, 56, NEON) + firework(860, 330, 62, GOLD),
  outlined(battlement(-20, 650, 1240, shaded(TOWER_LIGHT.stone, 0.3), 130), rect(-8, 630, 1216, 80, STEP)),
  bricks(0, 640, 1240, 60, shaded(STEP, 0.2), 30),
  sized(600, 452, 1.35, outlined(tower(0, 0, 150, 130, TOWER_LIGHT))),
  sized(600, 668, 1.75, strongman('ending-lifting', PRESS)),
  confetti,
  sized(820, 672, 1.3, flipped(robot(24))),
  sized(390, 668, 1.2, duck),
].join('');

export const endings: Sheet = {
  castle: { box: BOX, svg: castleEnding },
  power: { box: BOX, svg: powerOn },
  climb: { box: BOX, svg: climbEnding },
  reactor: { box: BOX, svg: reactorEnding },
};
