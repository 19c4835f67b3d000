import { INK, type Sprite } from '../kit';
import { circle, line, lit, outlined, path, shaded } from '../shapes';
import { at, cord, paired, sized, starPath } from './draw';
import { GOLD, IRON, PARCHMENT, RED, STEEL } from './palette';

/** A letter 140 units tall, in absolute path commands so that every point can be bent onto the arch. */
interface Letter {
  width: number;
  shapes: string[];
  /** Where diamonds are set into its waist. */
  jewels: number[];
}

const POINT = /(-?\d+),(-?\d+)/g;
const GAP = 10;

const moved = (d: string, move: (x: number, y: number) => number[]) =>
  d.replace(POINT, (_, x, y) => move(Number(x), Number(y)).map(Math.round).join());

const shifted = (d: string, by: number) => moved(d, (x, y) => [x + by, y]);

/** The upper half of an upright: a fishtail serif above and a spur at the waist. */
const CROWN =
  'M-6,70 L2,60 L2,30 Q2,18 -7,16 L-7,0 Q6,-2 15,6 Q24,-2 37,0 L37,16 Q28,18 28,30 L28,60 L36,70 L28,80 L2,80Z';
const crown = (x: number) => shifted(CROWN, x);
const upright = (x: number) => [crown(x), moved(crown(x), (across, down) => [across, 140 - down])];
const FOOT = 'M24,140 L76,140 L78,94 L64,94 Q60,120 44,120 L24,120Z';

const M: Letter = {
  width: 122,
  shapes: [...upright(7), ...upright(85), 'M26,6 L45,0 L61,58 L77,0 L96,6 L66,112 L56,112Z'],
  jewels: [22, 100],
};
const U: Letter = {
  width: 93,
  shapes: [
    crown(7),
    crown(56),
    'M9,76 L9,102 Q9,143 46,143 Q84,143 84,102 L84,76 L58,76 L58,104 Q58,120 46,120 Q35,120 35,104 L35,76Z',
  ],
  jewels: [22, 71],
};
const S: Letter = {
  width: 76,
  shapes: [
    'M72,0 L73,46 L59,46 Q55,19 39,19 Q28,19 28,32 Q28,44 46,54 Q77,72 77,103 Q77,143 40,143 Q26,143 18,133 L13,140 L1,140 L0,92 L14,92 Q19,122 38,122 Q50,122 50,108 Q50,96 32,86 Q1,68 1,38 Q1,-3 36,-3 Q48,-3 56,7 L61,0Z',
  ],
  jewels: [39],
};
const C: Letter = {
  width: 80,
  shapes: [
    'M78,0 L79,52 L63,52 Q60,19 45,19 Q31,19 31,50 L31,90 Q31,121 46,121 Q60,121 63,92 L80,96 Q78,143 44,143 Q5,143 4,80 L-3,70 L4,60 Q5,-3 42,-3 Q54,-3 62,8 L66,0Z',
  ],
  jewels: [17],
};
const L: Letter = { width: 77, shapes: [...upright(7), FOOT], jewels: [22] };
const E: Letter = {
  width: 79,
  shapes: [
    ...L.shapes,
    moved(FOOT, (x, y) => [x, Math.round((140 - y) * 0.92)]),
    'M30,61 L48,61 L52,52 L60,52 L60,86 L52,86 L48,78 L30,78Z',
  ],
  jewels: [22],
};
const A: Letter = {
  width: 96,
  shapes: [
    'M22,0 Q38,-2 48,5 Q58,-2 72,0 L72,14 L67,18 L89,118 L98,124 L98,140 Q84,142 76,135 Q68,142 54,140 L54,124 L61,119 L45,38 L31,119 L39,124 L39,140 Q26,142 18,135 Q10,142 -3,140 L-3,124 L7,118 L28,18 L22,14Z',
    'M24,86 L70,86 L70,104 L24,104Z',
  ],
  jewels: [],
};
const N: Letter = {
  width: 104,
  shapes: [...upright(7), ...upright(67), 'M18,8 L42,0 L88,130 L64,140Z'],
  jewels: [22, 82],
};

const WORD = [M, U, S, C, L, E, M, A, N];
const startOf = (index: number) => WORD.slice(0, index).reduce((x, letter) => x + letter.width + GAP, 0);

const WIDTH = startOf(WORD.length) - GAP;

/** The word bows like a loaded bar, and its letters grow taller towards each end. */
function ontoArch(x: number, y: number) {
  const fromMiddle = (x * 2) / WIDTH - 1;
  const droop = fromMiddle ** 2;
  return [450 + fromMiddle * 418, 29 + droop * 26 + y * (0.86 + droop * 0.24)];
}

const lettered = (shapesOf: (letter: Letter) => string[]) =>
  WORD.flatMap((letter, index) => shapesOf(letter).map((d) => moved(shifted(d, startOf(index)), ontoArch)));

const word = lettered(({ shapes }) => shapes).map((d) => `<path d="${d}"/>`);
const jewels = lettered(({ jewels }) => jewels.map((x) => shifted('M0,59 L7,70 L0,81 L-7,70Z', x)));

const edge = (y: number) =>
  Array.from({ length: 17 }, (_, step) => `${Math.round((step * (WIDTH + 20)) / 16) - 10},${y}`);

/** The signboard behind the letters, which gives the word one clean outer edge. */
const board = moved(`M${[...edge(-7), ...edge(150).reverse()].join(' ')}Z`, ontoArch);

const layer = (x: number, y: number, fill: string, rim = fill, width = 0) =>
  `<use href="#logo-word" x="${x}" y="${y}" fill="${fill}" stroke="${rim}" stroke-width="${width}" stroke-linejoin="round"/>`;

const face = `<radialGradient id="logo-face" gradientUnits="userSpaceOnUse" cx="450" cy="2195" r="2200"><stop offset=".957" stop-color="${GOLD}"/><stop offset=".957" stop-color="${lit(GOLD, 0.7)}"/></radialGradient>`;

const BAR = 'M0 206Q100 206 186 218';

const halfBarbell =
  circle(190, 220, 31, PARCHMENT) +
  line(BAR, PARCHMENT, 23) +
  cord(BAR, STEEL, 7) +
  outlined(circle(190, 220, 25, RED)) +
  sized(190, 221, 0.46, path(starPath(34, 16), GOLD));

const WHISKER = 'M0 188C22 170 44 190 62 200C78 208 92 202 88 188C112 196 104 234 66 234C36 234 12 226 0 210Z';

const moustache = paired(line(WHISKER, PARCHMENT, 9)) + paired(path(WHISKER, INK) + line('M14 194q14-6 30 8', IRON, 4));

export const logo: Sprite = {
  box: [0, 0, 900, 260],
  svg: [
    `<defs><g id="logo-word">${word.join('')}</g>${face}</defs>`,
    line(board, INK, 40),
    line(board, PARCHMENT, 33),
    line(board, RED, 25),
    path(board, shaded(RED, 0.8), `stroke="${INK}" stroke-width="14" stroke-linejoin="round"`),
    layer(3, 7, RED, RED, 4),
    layer(0, 0, INK, INK, 5),
    layer(0, 0, 'url(#logo-face)', 'url(#logo-face)', 0.6),
    path(jewels.join(''), RED),
    at(450, 7, paired(halfBarbell), moustache),
  ].join(''),
};
