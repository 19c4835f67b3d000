import { INK, type Sheet } from '../kit';
import { at, BARE, cord, glow, paired, sized, sparkle, starPath, times, turned } from '../scenes/draw';
import { duck } from '../scenes/landscape';
import { FLAME, GOLD, IRON, PARCHMENT, RED, SKIN, STEEL, TEAL, WOOD } from '../scenes/palette';
import { circle, ellipse, line, lit, outlined, path, rect, shaded } from '../shapes';
import { DARK_WOOD, PLUM, STEW, shade, THIN } from './parts';

// Each is drawn about its own centre, to fill a cell, and takes its outline from whoever places it.

const LENS = '#cdeef0';

const letter = turned(
  0,
  0,
  -5,
  rect(-35, -42, 70, 84, GOLD, 4),
  rect(-27, -34, 54, 68, PARCHMENT, 1, THIN),
  line('M-19-23q4-6 7 0t7 0t7 0', INK, 3),
  line('M-19-11H19M-19-2H19M-19 7H-2', WOOD, 3),
  path('M7 20L2 38L10 34L17 38L15 20Z', shaded(RED), 'stroke-width="2"'),
  circle(11, 18, 9, RED, THIN),
);

const tuningFork =
  turned(-10, 0, -8, cord('M-12-39V-4a12 12 0 0 0 24 0V-39M0 9V32', lit(STEEL, 0.4), 7), circle(0, 37, 7, GOLD)) +
  cord('M24-16V22C46 8 38-6 24 5', GOLD, 4, 3) +
  line('M-37-30q-5 10 1 20M14-42q7 8 4 17', FLAME, 3);

const bathPlug =
  times(5, (link) => circle(8 + 24 * Math.sin(link * 0.55), link * 12 - 40, 5, STEEL, THIN)) +
  path('M-38 18L-31 38Q0 50 31 38L38 18Z', TEAL) +
  shade('M38 18L31 38Q20 43 8 44L20 18Z') +
  ellipse(0, 18, 39, 11, lit(TEAL, 0.4)) +
  sized(-8, 20, 1.05, duck);

const clock =
  paired(cord('M16 28L26 41', GOLD, 4, 3) + turned(22, -28, 36, path('M-15 3a15 15 0 0 1 30 0Z', GOLD))) +
  cord('M0-28V-40', GOLD, 4, 3) +
  circle(0, 5, 34, RED) +
  circle(0, 5, 25, PARCHMENT, THIN) +
  line('M0-15v1M20 5h-1M0 25v-1M-20 5h1', WOOD, 3) +
  line('M-10-3L0 5L13-7', INK, 4);

const boxedKey =
  rect(-38, -20, 76, 58, WOOD, 4) +
  shade('M26-20H38V38H26Z') +
  cord('M-24-30V-40m-4 0h8M2-30L6-41m-4-1l8 3M24-30V-37l8-3', STEEL, 3, 2.5) +
  rect(-43, -30, 86, 16, lit(WOOD), 4) +
  cord('M-6 12H24v10M14 12v7', GOLD, 5, 3) +
  circle(-16, 12, 12, GOLD, THIN) +
  circle(-16, 12, 4, DARK_WOOD, 'stroke-width="2"');

const kettle =
  cord('M-16-10C-22-48 34-48 28-10', IRON, 5, 3) +
  path('M-20 28Q-40 20-45-12H-34Q-30 4-18 6Z', STEW) +
  path('M-26 38C-36 6-18-18 6-18S48 6 38 38Z', STEW) +
  shade('M38 38C46 10 34-12 16-17Q34 10 24 38Z') +
  line('M-16 14Q-14 2-6-4', lit(STEW, 0.6), 4) +
  circle(6, -22, 5, GOLD, THIN) +
  path('M10 2L-2 20H6L2 33L17 14H8Z', FLAME, 'stroke-width="2"');

const poster = turned(
  0,
  0,
  4,
  rect(-34, -43, 68, 86, PARCHMENT, 2),
  rect(-28, -37, 56, 74, PLUM, 1, BARE),
  times(3, (star) => at(star * 17 - 17, -28, path(starPath(7), GOLD, BARE))),
  path('M-25 37Q-24 15 0 15T25 37Z', RED, THIN),
  line('M-17 28H17', PARCHMENT, 4),
  circle(0, 0, 17, SKIN, THIN),
  paired(line('M6-5v.1', INK, 4) + path('M0 2Q9-1 14 4Q21 5 22-3Q26 13 10 12Q3 11 0 7Z', INK, BARE)),
);

const spectacles =
  turned(
    0,
    6,
    -8,
    paired(cord('M40-6L28-34q-4-6-10-1', GOLD, 3, 3)),
    cord('M-8-2Q0-11 8-2', GOLD, 4, 3),
    ...[-24, 24].map((x) =>
      at(x, 4, circle(0, 0, 20, GOLD), circle(0, 0, 13.5, LENS, THIN), line('M-6 1L1-6', '#ffffff', 3)),
    ),
  ) + sparkle(30, 36, 9, FLAME);

/** By the flag that each is earned with. */
export const KEEPSAKES = {
  'page-1': letter,
  'page-2': tuningFork,
  'page-3': bathPlug,
  'page-4': clock,
  'page-5': boxedKey,
  'page-6': kettle,
  'page-7': poster,
  'page-8': spectacles,
};

const PENNANTS = [RED, GOLD, TEAL];

/** The left half of the garland, from the middle of the sky. */
const swag =
  cord('M-650 0Q-345 60-40-10', PARCHMENT, 2, 2) +
  outlined(
    times(5, (index) => {
      const along = (62 + index * 105) / 610;
      const [x, y] = [along * 610 - 650, 120 * along * (1 - along) - 10 * along ** 2].map(Math.round);
      return turned(x, y, Math.round(11 - along * 24), path('M-11 0H11L0 26Z', PENNANTS[index % 3], THIN));
    }),
  );

/** The keepsakes as they hang in the scene, each from the top of its string. */
export const HUNG: Sheet = {
  garland: { svg: paired(swag), box: [-650, -20, 1300, 84] },
  ...Object.fromEntries(
    Object.entries(KEEPSAKES).map(([name, svg]) => [
      name,
      {
        svg: glow(0, 48, 50, FLAME, 0.06) + cord('M0 0V26', PARCHMENT, 2, 2) + sized(0, 48, 0.8, outlined(svg)),
        box: [-52, -6, 104, 106],
      },
    ]),
  ),
};
