import { INK, type Sheet } from '../kit';
import { masonry, pennant } from '../scenes/castle';
import {
  along,
  archPath,
  at,
  BARE,
  cogPath,
  cord,
  glow,
  paired,
  scatter,
  sized,
  starPath,
  times,
  turned,
} from '../scenes/draw';
import { FLAME, GOLD, IRON, LEAF, NEON, PARCHMENT, RED, STEEL, TEAL, WOOD } from '../scenes/palette';
import { circle, ellipse, line, lit, outlined, path, rect, shaded } from '../shapes';
import { GOODS } from './goods';
import {
  awning,
  boards,
  DARK_WOOD,
  lantern,
  PALE_WOOD,
  PLUM,
  post,
  ROCK,
  shade,
  stake,
  standing,
  THIN,
  wheel,
} from './parts';

const COPPER = '#c8764a';
const BRICK = '#c9714f';
const WATER = '#5aa9c4';

/** A tiled roof from the middle of its eaves. */
const roof = (half: number, height: number, colour: string) =>
  path(`M${-half} 0L${16 - half} ${-height}H${half - 16}L${half} 0Z`, colour) +
  line(
    times(
      Math.floor(height / 14),
      (row) => `M${16 - half} ${-12 - row * 13}${'q7 8 14 0'.repeat(Math.floor((half - 15) / 7))}`,
    ),
    shaded(colour, 0.3),
    2.5,
  ) +
  shade(`M${half} 0l-16 ${-height}h-10l8 ${height}Z`);

export const fence = (count: number) =>
  times(count, (index) => stake(index * 24, 62 + scatter(index, 14))) +
  cord(`M-8-24H${count * 24 - 16}`, DARK_WOOD, 5, 2.5);

const palisade = {
  svg: outlined(paired(at(96, 0, fence(24)) + post(76, 100, 18) + circle(76, -104, 11, WOOD) + lantern(76, -62))),
  box: [-650, -120, 1300, 126],
} as const;

const well = standing(
  66,
  136,
  paired(post(38, 100)),
  ellipse(0, -42, 48, 15, lit(ROCK, 0.4)),
  ellipse(0, -42, 35, 8, shaded(WATER, 0.5), THIN),
  path('M-48-42V-8Q0 18 48-8V-42Q0-16-48-42Z', ROCK),
  line('M-46-24Q0 0 46-24M-22-30V-16M20-30V-16M-2-11V3M-34-18V-4M32-18V-4', shaded(ROCK, 0.35), 2.5),
  shade('M48-42V-8L30 0V-34Z'),
  cord('M-38-82H50V-70H57', PALE_WOOD, 4, 3),
  line('M0-82V-68', INK, 3),
  path('M-11-68H11L8-50H-8Z', STEEL, THIN),
  at(0, -96, roof(58, 34, TEAL)),
);

const kitchen = standing(
  112,
  206,
  at(56, -110, masonry(34, 80, BRICK), rect(-22, -90, 44, 13, lit(BRICK), 3)),
  boards(88, 110, shaded(WOOD, 0.15)),
  rect(-76, -96, 84, 54, FLAME, 4),
  line('M-60-96V-82M-36-96V-86M-12-96V-84', INK, 3),
  circle(-60, -73, 10, COPPER, THIN) + rect(-41, -88, 10, 26, RED, 5, THIN) + circle(-12, -76, 8, IRON, THIN),
  rect(-86, -44, 104, 11, PALE_WOOD, 3),
  sized(-58, -54, 0.3, `<g stroke-width="9">${GOODS.cheese}${at(150, 0, GOODS.stew)}</g>`),
  path(archPath(58, 2, 84, 88), BRICK),
  line('M28-58l9 3M48-76l3 8M74-72l-4 7M88-50l-8 3', shaded(BRICK), 3),
  path(archPath(58, -14, 46, 44), INK),
  path('M42-16Q38-32 50-36Q50-30 54-30Q54-44 62-48Q62-36 72-32Q78-24 74-16Z', GOLD, BARE),
  at(0, -106, roof(104, 48, RED)),
);

const bellTower = standing(
  62,
  268,
  masonry(76, 84, ROCK),
  path(archPath(-4, 0, 28, 46), DARK_WOOD),
  at(0, -84, boards(34, 54), circle(0, -27, 20, PARCHMENT), line('M0-39V-27L9-22', INK, 3.5)),
  at(0, -138, paired(post(30, 62, 9)), rect(-42, -6, 84, 11, PALE_WOOD, 3), glow(0, -32, 36, FLAME)),
  at(
    0,
    -192,
    circle(0, 39, 5, IRON, THIN),
    path('M-20 36Q-13 30-13 17A13 13 0 0 1 13 17Q13 30 20 36Z', GOLD),
    line('M-6 14V25', PARCHMENT, 3),
  ),
  at(0, -198, awning(0, 52, 54, 5, [TEAL, lit(TEAL, 0.25)])),
  circle(0, -256, 7, GOLD),
);

const dummy =
  post(0, 40, 7) +
  rect(-16, -6, 32, 7, DARK_WOOD, 3) +
  circle(0, -92, 7, PALE_WOOD) +
  path('M-27-80Q0-90 27-80Q28-56 13-48V-36H-13V-48Q-28-56-27-80Z', RED) +
  line('M-21-72H21M-16-58H16', PARCHMENT, 6);

const tailor = standing(
  98,
  196,
  rect(-76, -116, 152, 110, shaded(PLUM, 0.5)),
  glow(0, -70, 56, FLAME),
  paired(post(76, 116)),
  at(
    30,
    -40,
    times(3, (bolt) => rect(bolt * 17 - 18, -44 + bolt * 7, 17, 50, [TEAL, GOLD, RED][bolt], 6, THIN)),
  ),
  at(36, 0, boards(42, 38, PALE_WOOD)),
  at(-38, 2, dummy),
  at(0, -116, awning(64, 90, 40, 7, [PLUM, PARCHMENT])),
  circle(0, -166, 25, PARCHMENT),
  at(0, -166, paired(line('M-8-15L6 6', IRON, 4) + circle(8, 10, 5, 'none', `stroke="${RED}" stroke-width="3.5"`))),
);

const SPINES = [RED, GOLD, PLUM, PARCHMENT, LEAF];
const shelf = (y: number) =>
  times(8, (book) => {
    const height = 18 + scatter(book + y, 8);
    return rect(book * 11 - 72, y - height, 11, height, SPINES[(book - y) % 5], 1, 'stroke-width="2"');
  }) + cord(`M-76 ${y + 2}H20`, PALE_WOOD, 3, 2);

const library = standing(
  116,
  196,
  path('M-84-26L-94-126Q0-160 94-126L84-26Z', TEAL),
  shade('M84-26L94-126L76-132L70-26Z'),
  rect(-78, -114, 100, 72, shaded(WOOD, 0.6), 4),
  shelf(-81) + shelf(-48),
  path(archPath(54, -62, 34, 50), FLAME) + line('M54-110V-62M38-86H70', INK, 3),
  path('M-106-120Q0-160 106-120L102-136Q0-178-102-136Z', GOLD),
  rect(-92, -36, 184, 12, WOOD, 4),
  wheel(-54, 24, RED) + wheel(54, 24, RED),
  at(
    0,
    -154,
    paired(path('M0 0Q14-8 30-3V-31Q14-37 0-28Z', PARCHMENT) + line('M8-22Q15-25 23-23M8-13Q15-16 23-14', WOOD, 2.5)),
  ),
);

const mapTable = standing(
  84,
  116,
  paired(path('M44-36L52 0H63L58-36Z', DARK_WOOD)),
  path('M-62-78H62L76-38V-28H-76V-38Z', WOOD),
  line('M-75-38H75', INK, 3),
  `<g transform="translate(-8 -59)scale(1.1 .46)">${GOODS.map}</g>`,
  at(
    52,
    -62,
    path('M-10 0L0-12L10 0Z', GOLD, THIN),
    circle(0, -28, 18, WATER),
    path('M-12-36Q0-44 2-34T-4-24T-12-36M6-24q8-4 6 4t-6-4', LEAF, BARE),
  ),
  lantern(-58, -86),
);

const reed = (x: number, height: number) =>
  line(`M${x} 0V${-height}`, shaded(LEAF, 0.2), 4) + rect(x - 4, -height - 16, 8, 20, DARK_WOOD, 4, THIN);

const duckPond = {
  svg: outlined(
    path('M-124-26C-124-62-50-66 0-62S126-62 126-28S60 6 0 4S-124 6-124-26Z', shaded(WATER, 0.3)),
    path('M-118-22C-110-52-50-54 0-51S116-54 121-25C116-2 60 3 0 1S-114 3-118-22Z', WATER, BARE),
    line('M-80-32h36M-64-20h40M30-38h34', lit(WATER, 0.55), 4),
    path('M78-20l16-4a17 8 0 1 0 1 7Z', LEAF, THIN) + circle(72, -25, 5, '#f7b3c8', 'stroke-width="2"'),
    at(100, -48, reed(-12, 26), reed(2, 40), reed(15, 20)),
    along([-104, -20, 60], 0, ellipse(0, -1, 15, 9, ROCK)) + ellipse(-82, 3, 10, 7, lit(ROCK)),
  ),
  box: [-132, -110, 264, 126],
} as const;

const sideshow = standing(
  176,
  290,
  pennant(0, -242, GOLD),
  path('M-140-112L-150 0H150L140-112Z', PARCHMENT),
  paired(path('M46-110L49-2H82L77-110ZM108-110L115-2H147L138-110Z', TEAL, BARE)),
  shade('M-140-112H140L150 0H104L100-84H-142Z'),
  path('M0-104Q-12-40-48 0H48Q12-40 0-104Z', FLAME),
  paired(path('M0-104Q-12-40-48 0Q-40-26-52-40Q-26-60-22-104Z', RED)),
  at(0, -112, awning(4, 166, 126, 9, [TEAL, PARCHMENT])),
  circle(0, -240, 8, GOLD),
  line('M-148-116Q0-102 148-116', INK, 11, 'stroke-dasharray="0 21.1"'),
  line('M-148-116Q0-102 148-116', FLAME, 7, 'stroke-dasharray="0 21.1"'),
  at(0, -132, circle(0, 0, 25, RED), path(starPath(18), GOLD, 'stroke-width="2"')),
);

const dynamo = standing(
  78,
  196,
  glow(14, -158, 38, NEON),
  turned(-40, -52, 8, path(cogPath(34, 9, 9), GOLD), circle(0, 0, 11, shaded(GOLD), THIN)),
  rect(6, -146, 16, 80, IRON),
  times(4, (turn) => rect(-10 + turn * 3, -90 - turn * 13, 48 - turn * 6, 11, COPPER, 5, THIN)),
  circle(14, -158, 19, NEON) + line('M4-160Q5-167 12-168', '#fff', 4),
  rect(-28, -78, 88, 68, '#66748f', 14),
  shade('M46-78Q60-78 60-64V-12H44Z'),
  circle(12, -45, 22, INK) + path('M17-62L1-42H11L7-28L23-49H13Z', NEON, BARE),
  rect(-62, -16, 130, 16, STEEL, 4),
  line('M-50-8H60', IRON, 5, 'stroke-dasharray="0 21"'),
);

export const BUILDINGS = {
  palisade,
  well,
  kitchen,
  'bell-tower': bellTower,
  tailor,
  library,
  'map-table': mapTable,
  'duck-pond': duckPond,
  'big-top': sideshow,
  dynamo,
} satisfies Sheet;
