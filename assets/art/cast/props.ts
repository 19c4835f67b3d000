// The furniture of the story's scenes. Each stands in a cell.
import { head } from '../hero/head';
import { CREAM, SKIN, thinlyOutlined } from '../hero/rig';
import { INK, type Sheet } from '../kit';
import { at, cord, glow, paired, polar, sized, sparkle, times, turned } from '../scenes/draw';
import { COPPER, pipe, reactorCore } from '../scenes/machinery';
import { FLAME, GOLD, IRON, NEON, NIGHT, PARCHMENT, RED, TEAL, WOOD } from '../scenes/palette';
import { circle, contactShadow, ellipse, line, outlined, path, rect, shaded } from '../shapes';
import { MOUTH } from './body';

const TALL = [-20, -60, 140, 170] as const;

const easel = (...picture: string[]) =>
  contactShadow(50, 88, 30, 7) + cord('M38 50L28 87M62 50L72 87', WOOD, 5, 3) + picture.join('');

const ancestor = (face: string) =>
  easel(
    outlined(rect(19, -4, 62, 72, GOLD, 5), rect(27, 4, 46, 56, shaded(TEAL, 0.35), 3)),
    thinlyOutlined(
      path('M32 60Q34 44 50 44T68 60Z', RED),
      at(50, 0, paired(circle(13, 33, 6, CREAM) + circle(12, 23, 7, CREAM))),
      ellipse(50, 30, 11, 14, SKIN),
      path('M38 22Q40 10 50 11T62 22Q50 17 38 22Z', CREAM),
    ),
    face,
  );

const note = (x: number, y: number) =>
  at(x, y, cord('M4 0V-15l7 3', CREAM, 2, 2), thinlyOutlined(ellipse(0, 0, 5, 4, CREAM)));

const clock = (door: string) =>
  contactShadow(50, 88, 32, 8) +
  outlined(
    rect(29, 0, 42, 80, WOOD, 3),
    rect(23, 74, 54, 14, shaded(WOOD), 3),
    path('M22 8V-26Q50-56 78-26V8Z', shaded(WOOD)),
    circle(50, -15, 18, PARCHMENT),
  ) +
  at(50, -15, line(`M${polar(13, 1 / 6)}L0 0L${polar(9, 25 / 72)}`, INK, 3)) +
  door;

/** It lies along the floor, from the right of its cell and so far to the left. */
const receipt = (length: number) =>
  thinlyOutlined(rect(70 - length, 52, length, 30, '#fffaf0', 2), rect(58 - length, 48, 16, 38, PARCHMENT, 8)) +
  line(
    times(Math.floor(length / 11) - 1, (row) => `M${62 - row * 11} 58v${[18, 11, 15][row % 3]}`),
    INK,
    2,
    'opacity=".5"',
  );

/** The reactor, to which the Baron has added a spout and a handle. */
const kettle = (isRunning: boolean) =>
  (isRunning ? glow(50, 10, 110, NEON, 0.08) : '') +
  sized(
    50,
    90,
    0.58,
    pipe('M-70-150Q-130-160-128-215L-150-235', COPPER, 26),
    cord('M-62-200C-70-305 70-305 62-200', IRON, 12, 6),
    reactorCore(isRunning),
  );

const firework = (colour: string) =>
  at(
    50,
    50,
    glow(0, 0, 60, colour, 0.08),
    line(
      times(12, (ray) => `M${polar(20, ray / 12)}L${polar(46, ray / 12)}`),
      colour,
      5,
    ),
    line(
      times(12, (ray) => `M${polar(57, (ray + 0.5) / 12)}h0`),
      CREAM,
      6,
    ),
    sparkle(0, 0, 14, '#fff'),
  );

const KETTLE = [-64, -104, 228, 228] as const;
const RECEIPT = [-330, 40, 410, 50] as const;
const FIREWORK = [-14, -14, 128, 128] as const;

export const props: Sheet = {
  portrait: { box: TALL, svg: ancestor(line('M46 28h0M54 28h0', INK, 3.4) + line('M46 38Q50 35 54 38', MOUTH, 2)) },
  'portrait-singing': {
    box: TALL,
    svg: ancestor(line('M43 27q2 3 5 0M52 27q2 3 5 0', INK, 1.8) + ellipse(50, 37, 3.4, 4.5, MOUTH)) + note(88, 8),
  },
  poster: {
    box: TALL,
    svg: easel(
      outlined(rect(16, -12, 68, 80, RED, 3)),
      circle(50, 24, 28, FLAME),
      sized(50, 27, 0.85, head('front', 'joy', -1)),
      line('M28 59H72', CREAM, 4),
    ),
  },
  clock: {
    box: TALL,
    svg: clock(thinlyOutlined(rect(37, 16, 26, 52, shaded(WOOD, 0.15), 8), circle(57, 44, 2, GOLD))),
  },
  'clock-open': {
    box: TALL,
    svg: clock(
      thinlyOutlined(
        rect(37, 16, 26, 52, NIGHT, 8),
        path('M63 18L84 24V76L63 68Z', WOOD),
        ellipse(50, 63, 11, 5, GOLD),
      ),
    ),
  },
  receipt: { box: RECEIPT, svg: receipt(30) },
  'receipt-long': { box: RECEIPT, svg: receipt(190) },
  'receipt-longer': { box: RECEIPT, svg: receipt(380) },
  kettle: { box: KETTLE, svg: kettle(false) },
  'kettle-running': { box: KETTLE, svg: kettle(true) },
  hatch: {
    svg: outlined(path('M24 100V76a26 26 0 0 1 52 0V100Z', IRON), path('M33 100V77a17 17 0 0 1 34 0V100Z', NIGHT)),
    box: [0, 0, 100, 104],
  },
  steam: {
    svg: thinlyOutlined(
      path('M34 74Q14 72 20 54Q12 34 34 32Q42 14 60 26Q82 22 80 44Q94 60 74 68Q60 84 48 72Z', '#fff'),
    ),
  },
  glint: { svg: turned(50, 50, 15, sparkle(0, 0, 26, FLAME), sparkle(0, 0, 14, '#fff')) },
  'firework-gold': { box: FIREWORK, svg: firework(GOLD) },
  'firework-red': { box: FIREWORK, svg: firework('#ff7a6b') },
  'firework-neon': { box: FIREWORK, svg: firework(NEON) },
};
