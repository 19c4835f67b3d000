import { INK, type Sheet } from '../kit';
import { circle, contactShadow, ellipse, line, lit, path, placed, rect, shaded } from '../shapes';
import {
  DARK_WOOD,
  disc,
  dots,
  GOLD,
  GREEN,
  glint,
  IRON,
  PARCHMENT,
  RED,
  rod,
  STEEL,
  slab,
  solid,
  WHITE,
  WOOD,
} from './paint';

function crate(wood: string, ...front: string[]): string {
  const joint = shaded(wood, 0.45);
  return solid(
    slab(11, 8, 78, 82, 7),
    wood,
    path('M11 36V15q0-7 7-7h64q7 0 7 7v21z', lit(wood, 0.42)),
    line('M37 10v25M63 10v25', wood, 3),
    rect(22, 46, 56, 34, shaded(wood, 0.28), 2),
    line('M36 47v32M50 47v32M64 47v32', joint, 2),
    path('M22 71 66 46h12v9L34 80H22z', lit(wood, 0.1)),
    line('M22 71 66 46M78 55 34 80M22 46h56v34H22z', joint, 2.5),
    path('M83 36h6v47q0 7-7 7H14v-5h69z', shaded(wood, 0.18)),
    dots(joint, 4, '17 42', '83 42', '17 83', '83 83'),
    line('M12 36h76', INK, 3),
    glint('M18 28V17q0-2 2-2h10', 3),
    ...front,
  );
}

const heavy =
  rod('M37 22C30-4 70-4 63 22', shaded(STEEL, 0.2), 6) +
  solid(
    'M24 17h52q5 0 6 5l5 19 9 44q1 7-6 7H10q-7 0-6-7l9-44 5-19q1-5 6-5z',
    '#45445e',
    path('M24 17h52q5 0 6 5l5 19H13l5-19q1-5 6-5z', '#7b7d9c'),
    path('M74 41h13l9 44q1 7-6 7H80z', '#34304a'),
    path('M13 41h10l-7 40H5z', IRON),
    path('M5 79h90l1 6q1 7-6 7H10q-7 0-6-7z', '#302a42'),
    line('M14 41h72M6 79h88', INK, 3),
    dots('#9a9dba', 5, '16 85.5', '39 85.5', '61 85.5', '84 85.5'),
    line('M34 60h32', '#a9adc8', 5),
    dots('#a9adc8', 17, '33 60', '67 60'),
    glint('M21 35l3-11h6', 3),
  ) +
  rod('M38 29q-5-8-2-15M62 29q5-8 2-15', shaded(STEEL, 0.2), 6) +
  line('M36 17C33-2 67-2 64 17', STEEL, 6);

const hammer = placed(
  'rotate(32 50 52)',
  solid(slab(43, 30, 14, 64, 6), WOOD, rect(43, 68, 14, 22, RED), line('M44 68h12M44 78l12-3M44 86l12-3', INK, 2.5)),
  solid(
    'M21 12h12l3 3h28l3-3h12q4 0 4 4v28q0 4-4 4H67l-3-3H36l-3 3H21q-4 0-4-4V16q0-4 4-4z',
    STEEL,
    path('M18 36h64v11H67l-3-3H36l-3 3H18z', shaded(STEEL)),
    rect(43, 15, 14, 30, GOLD),
    line('M43 16v28M57 16v28', INK, 3),
    glint('M23 30V19h8'),
  ),
);

const leaf = (x: number, y: number) => solid(`M${x} ${y}q4-16 23-12-4 16-23 12z`, GREEN);

const apple =
  solid(
    'M50 33C68 20 85 35 82 56 79 76 66 92 50 86 34 92 21 76 18 56 15 35 32 20 50 33z',
    '#e2403a',
    path('M76 36C92 56 72 94 50 86c-10 4-19-2-24-10 28 10 54-12 50-40z', '#b02f3a'),
    glint('M28 54q-1-12 9-15', 6),
  ) +
  leaf(52, 25) +
  line('M50 38q1-12-5-20', INK, 5);

const pear =
  solid(
    'M50 17c15 0 13 18 20 28 16 22 7 44-20 44S14 67 30 45c7-10 5-28 20-28z',
    '#c5d64f',
    path('M66 39c22 26 13 50-16 50-10 0-18-3-22-9 30 8 44-12 38-41z', '#93ad3e'),
    dots('#7d9436', 3, '56 66', '49 74', '60 56'),
    glint('M31 66q0-8 6-15', 6),
  ) +
  placed('scale(-1 1)', leaf(-47, 17)) +
  line('M50 22q0-9 6-14', INK, 5);

const cheese = solid(
  'M11 54 60 22q24 6 29 26v33L11 86z',
  '#f7bd3b',
  path('M11 54 60 22q24 6 29 26z', '#ffe78c'),
  path('M11 80l78-6v7L11 86z', '#e39b2b'),
  dots('#cc8226', 14, '36 68'),
  dots('#cc8226', 10, '72 61'),
  dots('#cc8226', 7, '56 73', '21 63'),
  ellipse(60, 37, 8, 4, '#eab442'),
  ellipse(41, 45, 4, 2, '#eab442'),
  line('M12 54l76-6', INK, 3),
);

const coin =
  solid(disc(54, 58, 29), '#c07f24') +
  solid(
    disc(47, 57, 29),
    '#fbc93f',
    circle(47, 57, 20, '#e9a52a'),
    path('M35 67l-2-18 8 6 6-11 6 11 8-6-2 18z', '#fff0a8'),
    glint('M24 51q3-13 15-17', 3),
  ) +
  path('M77 15l3 9 9 3-9 3-3 9-3-9-9-3 9-3z', WHITE);

const duck =
  solid('M70 33q12 1 21-1 2 13-21 15z', '#f07a2c') +
  solid(
    'M44 51C30 34 42 15 57 15c18 0 25 22 13 35 22 14 14 38-20 38-30 0-42-20-39-42 12 8 22 9 33 5z',
    '#ffdd4a',
    path('M76 56c13 18 0 32-26 32-16 0-26-6-32-13 30 10 60 6 58-19z', '#efb02e'),
    line('M32 64q8 14 24 6 4-3 3-7', '#c98523', 4),
    dots(INK, 8, '62 32'),
    dots('#f79a55', 8, '56 42'),
    glint('M45 32q1-8 9-10'),
  );

/** Jostled, it quacks and beats a wing. */
const flappingDuck =
  solid('M70 44l17 7q-8 7-19 0z', '#d65f22') +
  duck +
  solid(
    'M56 66C48 44 30 30 12 28q0 10 7 14-5 6 5 12-1 14 32 12z',
    '#ffe97d',
    line('M20 42l14 8M25 54l12 3', '#c98523', 3),
  );

const book = placed(
  'rotate(-7 50 54)',
  solid(slab(20, 50, 60, 38, 6), PARCHMENT, line('M30 81h48', '#c9b48c', 2)),
  solid('M56 74v21l6-5 6 5V74z', RED),
  solid(
    'M20 82V24q0-8 8-8h50q4 0 4 4v50q0 4-4 4H28q-8 0-8 8z',
    '#8a55b8',
    path('M20 82V24q0-8 8-8h5v58q-13-1-13 8z', '#623b8f'),
    line('M21 29h11M21 61h11M41 25h33v40H41z', GOLD, 3),
    path('M57 33l9 12-9 12-9-12z', GOLD),
  ),
);

const ghost = solid(
  'M17 42C17-4 83-4 83 42l3 36q-8 11-18 0-9 13-18 1-9 12-18-1-10 11-18 0z',
  '#f4f7ff',
  path('M70 14q13 9 13 28l3 36q-8 11-18 0-9 13-18 1-9 12-18-1 46-4 38-64z', '#c4cdf0'),
  ellipse(38, 39, 5, 8, INK),
  ellipse(60, 39, 5, 8, INK),
  ellipse(49, 57, 5, 6, INK),
  dots('#f7bfcf', 9, '29 51', '69 51'),
  dots(WHITE, 3, '37 36', '59 36'),
);

/** On the move it holds out its arms and wails. */
const wailingGhost =
  solid('M20 44Q2 30 3 42q2 14 16 18zM80 44q18-14 17-2-2 14-15 18z', '#f4f7ff') + ghost + ellipse(49, 60, 8, 11, INK);

const tick = solid(disc(50, 62, 17), WHITE) + line('M41 62l7 7 11-13', shaded(GREEN, 0.2), 6);

/** Things that move. The view lays a shadow or a ripple under each, so that it can leave the ground. */
export const objects: Sheet = {
  'hard-way': {
    svg: solid(disc(50, 30, 27), RED) + solid(disc(50, 30, 20), PARCHMENT) + placed('translate(35 14)scale(.3)', heavy),
  },
  box: { svg: crate(WOOD) },
  'box-on-goal': { svg: crate('#6fbf62', tick) },
  heavy: { svg: heavy, box: [0, -6, 100, 106] },
  hammer: { svg: hammer },
  apple: { svg: apple },
  pear: { svg: pear },
  cheese: { svg: cheese },
  coin: { svg: coin },
  duck: { svg: duck },
  'duck-astir': { svg: flappingDuck },
  'ghost-astir': { svg: wailingGhost },
  book: { svg: book },
  ghost: { svg: ghost },
  mystery: { svg: line('M32 36C32 12 70 12 69 36 68 50 50 48 50 63', DARK_WOOD, 14) + dots(DARK_WOOD, 17, '50 85') },
  shadow: { svg: contactShadow(53, 85, 34, 10) },
  'shadow-square': { svg: rect(10, 50, 88, 47, INK, 11, 'opacity=".25"') },
  ripple: {
    svg:
      path('M8 76q10-6 21 0t21 0 21 0 21 0c6 22-90 22-84 0z', '#6fc0e0', 'opacity=".8"') +
      line('M6 76q11-6 23 0t21 0 21 0 23 0', WHITE, 4),
  },
};
