import { INK, type Sheet } from '../kit';
import { circle, ellipse, line, lit, path, placed, rect, shaded } from '../shapes';
import {
  BLUE,
  BRASS,
  DARK_WOOD,
  disc,
  dots,
  each,
  GOLD,
  glint,
  IRON,
  PARCHMENT,
  RED,
  rod,
  STEEL,
  slab,
  solid,
  spiked,
  TEAL,
  WHITE,
  WOOD,
} from './paint';

const FELT = '#4a4560';
const PLUM = '#8a55b8';
const THIN = `stroke="${INK}" stroke-width="2.5" stroke-linejoin="round"`;

const oval = (x: number, y: number, across: number, down: number) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

const star = (x: number, y: number, radius: number, colour = GOLD, more = '') =>
  placed(`translate(${x} ${y})`, path(spiked(5, radius, radius / 2), colour, more));

const tilted = (degrees: number, ...parts: string[]) => placed(`rotate(${degrees} 50 50)`, ...parts);

const moustache = (x: number, y: number, size: number) =>
  placed(
    `translate(${x} ${y})scale(${size})`,
    each([1, -1], (side) => placed(`scale(${side} 1)`, path('M0-4C9-12 14 2 23-8 25 8 8 11 0 3z', INK))),
  );

const pin = (colour: string) =>
  solid(
    'M50 8c19 0 13 30 5 48l-1 28h-8l-1-28C37 38 31 8 50 8z',
    WHITE,
    path('M37 24h26l-2 13H39z', colour),
    rect(45, 58, 10, 8, colour),
  ) + solid(disc(50, 86, 6), colour);

const jugglingPins = placed('rotate(-27 50 62)', pin(TEAL)) + placed('rotate(27 50 62)', pin(RED));

const topHat = tilted(
  -10,
  solid(oval(50, 74, 42, 14), FELT, line('M17 75q5 6 16 7', lit(FELT), 3)),
  solid(
    'M22 20h56l-5 52q-23 12-46 0z',
    FELT,
    path('M25 53q25 11 50 0l-2 15q-23 11-46 0z', RED),
    glint('M33 34l1 14'),
    star(58, 66, 7),
  ),
  solid(oval(50, 20, 28, 9), lit(FELT, 0.2)),
);

const tambourine =
  rod('M66 72q14 4 10 18', TEAL, 4, 3) +
  rod('M70 68q18 0 20 14', GOLD, 4, 3) +
  solid(disc(47, 47, 35), RED) +
  solid(disc(47, 47, 25), PARCHMENT, star(47, 48, 15, RED)) +
  each([0, 1, 2, 3, 4, 5], (jingle) =>
    placed(`rotate(${jingle * 60 + 15} 47 47)`, path(oval(47, 12, 9, 6), '#ffe27a', THIN), dots(INK, 3, '47 12')),
  );

const clownNose =
  rod('M28 56C-8 26 34 4 52 18S108 18 72 56', WHITE, 2.5, 2.5) +
  solid(
    disc(50, 62, 27),
    '#ee4438',
    path('M70 44A27 27 0 0 1 30 80 36 36 0 0 0 70 44z', '#b02f3a'),
    ellipse(40, 51, 8, 6, WHITE, 'transform="rotate(-35 40 51)"'),
  );

const hoop =
  rod(disc(50, 52, 35), WHITE, 8) +
  path(disc(50, 52, 35), 'none', `stroke="${RED}" stroke-width="8" stroke-dasharray="13.74"`) +
  solid('M50 17 33 6v22zM50 17 67 6v22z', TEAL) +
  solid(disc(50, 17, 5), GOLD);

const ticketRoll =
  solid(
    'M38 60h54l-4 7 4 7-4 7 4 7H38z',
    '#ff8f7a',
    line('M62 64v22', INK, 2.5, 'stroke-dasharray="1 6"'),
    star(75, 75, 9, WHITE),
  ) +
  solid(disc(38, 52, 31), '#ff8f7a') +
  solid(
    disc(38, 42, 31),
    RED,
    line(disc(38, 42, 24) + disc(38, 42, 18), '#ff8f7a', 2),
    path(disc(38, 42, 11), PARCHMENT, THIN),
    circle(38, 42, 5, INK),
  );

const unicycle = tilted(
  14,
  rod(disc(50, 66, 22), WHITE, 5),
  line('M28 66h44M50 44v44M35 51l30 30M65 51 35 81', INK, 2),
  rod('M50 66V20', RED, 5, 3.5),
  rod('M50 66l11 9h7', STEEL, 3, 3),
  solid(disc(50, 66, 5), GOLD),
  solid('M31 10q18 7 38 0 5 12-19 14-23-2-19-14z', WOOD),
);

const bugle = tilted(
  -14,
  rod('M60 50H34a12 12 0 0 0 0 24h20a12 12 0 0 0 0-24', GOLD, 5),
  rod('M12 44h40', GOLD, 6),
  solid('M46 39q28 0 40-21v52Q74 49 46 49z', GOLD, glint('M58 42q12-2 20-11', 3)),
  solid(oval(86, 44, 7, 26), shaded(BRASS, 0.3)),
  solid(slab(6, 36, 8, 16, 3), STEEL),
  solid('M44 72l-7 20h14z', RED),
  solid(disc(44, 74, 4), RED),
);

const drum =
  solid(
    'M14 40v34c0 20 72 20 72 0V40z',
    RED,
    line('M16 50l11 28 11-22 12 26 12-26 11 22 11-28', WHITE, 3),
    path('M14 68c0 18 72 18 72 0v6c0 20-72 20-72 0z', GOLD, THIN),
  ) +
  solid(oval(50, 41, 36, 14), GOLD, ellipse(50, 40, 29, 9, WHITE)) +
  rod('M16 10l27 25M84 10 57 35', WOOD, 4, 3) +
  solid(disc(42, 35, 5) + disc(58, 35, 5), PARCHMENT);

const cymbal = (x: number, turn: number, side: number) =>
  placed(
    `translate(${x} 56)rotate(${turn})scale(${side} 1)`,
    rod('M-14-6c-14-8-14 20 0 12', RED, 3, 3),
    solid(oval(0, 0, 16, 35), GOLD, line(oval(-2, 0, 9, 23), shaded(GOLD), 2), glint('M4-24q4 6 5 14', 3)),
    path(oval(-5, 0, 6, 10), lit(GOLD, 0.5), THIN),
  );

const cymbals = cymbal(30, -14, 1) + cymbal(70, 14, -1) + rod('M50 8v12M39 10l3 7M61 10l-3 7', WHITE, 3, 2.5);

const megaphone = tilted(
  -18,
  rod('M32 58v18h17V62', STEEL, 4, 3.5),
  solid('M14 41 78 17v64L14 57z', WHITE, path('M28 36l14-5v36l-14-5zM56 25l14-5v58l-14-5z', RED)),
  solid(oval(78, 49, 12, 32), GOLD, ellipse(79, 49, 6, 24, shaded(RED, 0.55))),
  solid(slab(6, 38, 10, 22, 4), GOLD),
);

const medal =
  solid('M22 8h22l16 38H42z', BLUE, line('M33 10l16 34', WHITE, 4)) +
  solid('M78 8H56L40 46h18z', RED, line('M67 10 51 44', WHITE, 4)) +
  placed('translate(50 66)', solid(spiked(12, 28, 24), GOLD), circle(0, 0, 17, shaded(GOLD, 0.18))) +
  star(50, 67, 14, WHITE);

const popcorn =
  each(['28 37', '72 37', '36 23', '64 24', '50 17', '44 36', '59 37'], (place) =>
    placed(
      `translate(${place})`,
      solid('M-7-4a7 7 0 1 1 14 0A7 7 0 1 1 0 8 7 7 0 1 1-7-4z', '#fff3c8'),
      dots(GOLD, 5, '0 1'),
    ),
  ) +
  solid(
    'M21 44h58l-9 48H30z',
    WHITE,
    path('M21 44h11l6 48h-8zM44 44h12l-2 48h-8zM68 44h11l-9 48h-8z', RED),
    path(disc(50, 67, 11), GOLD, THIN),
  );

const poster = tilted(
  6,
  solid(
    'M19 8h62v68L66 92H19z',
    PARCHMENT,
    rect(25, 14, 50, 52, RED),
    placed('translate(50 41)', path(spiked(10, 25, 16), GOLD)),
    path(disc(50, 41, 14), '#f4b584', THIN),
    dots(INK, 3.5, '45 37', '55 37'),
    moustache(50, 46, 0.72),
    line('M27 74h34M27 83h24', INK, 4),
  ),
  solid('M81 76H66v16z', shaded(PARCHMENT, 0.2)),
);

const moustacheWax =
  solid('M12 52v18c0 26 76 26 76 0V52z', STEEL, line('M13 62c4 24 70 24 74 0', INK, 2.5), glint('M20 75l7 5', 3)) +
  solid(oval(50, 48, 38, 27), TEAL, ellipse(50, 48, 31, 20, PARCHMENT)) +
  moustache(50, 49, 1.15);

const chestExpander = tilted(
  -30,
  each([36, 50, 64], (y) => rod(`M24 ${y}h4${'l3-4 3 8 2-4'.repeat(6)}`, STEEL, 2.5, 2.5)),
  each(['scale(1)', 'matrix(-1 0 0 1 100 0)'], (side) =>
    placed(side, rod('M10 36 23 31v38L10 64', GOLD, 3, 3), solid(slab(4, 33, 12, 34, 5), RED)),
  ),
);

const crystalBall =
  solid('M32 68h36l10 22H22z', GOLD, line('M28 81h44', shaded(GOLD, 0.3), 3)) +
  solid(
    disc(50, 42, 32),
    '#b79cf0',
    path('M74 21A32 32 0 0 1 26 63 44 44 0 0 0 74 21z', PLUM),
    line('M38 50c10 10 28-2 20-12-6-6-14 0-9 5', WHITE, 3, 'opacity=".7"'),
    glint('M27 38q2-14 15-19', 5),
    star(67, 55, 6, WHITE),
  );

const cannonball =
  rod('M8 44l10 5M6 64l11 2M18 22l9 8', WHITE, 3, 2.5) +
  solid(
    disc(58, 56, 33),
    IRON,
    path('M82 33A33 33 0 0 1 35 80 44 44 0 0 0 82 33z', shaded(IRON, 0.4)),
    glint('M35 50q3-14 16-18', 5),
    star(60, 58, 17),
  );

/** Folded and strapped, with its own peak and pennant on top. */
const bigTop =
  line('M50 26V5', INK, 4) +
  solid('M51 4l22 7-22 7z', GOLD) +
  solid(slab(8, 70, 84, 21, 10), WHITE, path('M22 70h14v21H22zM64 70h14v21H64z', RED)) +
  solid(slab(11, 53, 78, 20, 10), RED, path('M22 53h14v20H22zM64 53h14v20H64z', WHITE)) +
  solid(
    'M50 21Q36 44 10 52q8 14 16 2 8 13 16 1 8 12 16 0 8 12 16-1 8 12 16-2Q64 44 50 21z',
    WHITE,
    path('M50 21Q36 44 10 52q8 14 16 2zM50 21l-8 34q8 12 16 0zM50 21l24 33q8 12 16-2Q64 44 50 21z', RED),
  ) +
  solid(disc(50, 76, 12), TEAL, star(50, 77, 8));

/** A circus trunk, for a treasure that has no drawing of its own. */
const trunk = solid(
  'M12 84V44q0-22 20-22h36q20 0 20 22v40z',
  TEAL,
  path('M12 50v-6q0-22 20-22h36q20 0 20 22v6z', lit(TEAL)),
  path('M23 24h10v60H23zM67 24h10v60H67z', DARK_WOOD, THIN),
  line('M13 50h74', INK, 3),
  star(50, 54, 15, GOLD, THIN),
);

const DRAWINGS = {
  'juggling-pins': jugglingPins,
  'top-hat': topHat,
  tambourine,
  'clown-nose': clownNose,
  hoop,
  'ticket-roll': ticketRoll,
  unicycle,
  bugle,
  drum,
  cymbals,
  megaphone,
  medal,
  popcorn,
  poster,
  'moustache-wax': moustacheWax,
  'chest-expander': chestExpander,
  'crystal-ball': crystalBall,
  cannonball,
  'big-top': bigTop,
};

/** The strongman's circus things, each named `treasure-` and its id. */
export const treasures: Sheet = {
  treasure: { svg: trunk },
  ...Object.fromEntries(Object.entries(DRAWINGS).map(([id, svg]) => [`treasure-${id}`, { svg }])),
};
