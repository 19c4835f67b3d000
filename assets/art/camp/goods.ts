import { objects } from '../castle/objects';
import { INK } from '../kit';
import { at, BARE, cord, sized, sparkle, starPath, turned } from '../scenes/draw';
import { GOLD, LEAF, PARCHMENT, RED, TEAL, WOOD } from '../scenes/palette';
import { ellipse, group, line, lit, path, rect } from '../shapes';
import { PLUM, STEW, shade, trunk } from './parts';

// Each is drawn about its own centre, to fill a cell, and takes its outline from whoever places it.

const SACKING = '#d9b277';

/** The castle's own drawing, so that what is found below looks the same in camp. */
const fromCastle = (name: string, scale: number) =>
  group(BARE, sized(-50 * scale, -48 * scale, scale, objects[name].svg));

export const GOODS = {
  coin: fromCastle('coin', 1.15),
  apple: fromCastle('apple', 1.15),
  pear: fromCastle('pear', 1.05),
  cheese: fromCastle('cheese', 1.1),
  supplies:
    path('M-12-22L-22-40Q-8-34 0-41Q8-34 22-40L12-22Z', SACKING) +
    path('M-12-22C-44 0-46 40-16 40H16C46 40 44 0 12-22Z', SACKING) +
    shade('M12-22C44 0 46 40 16 40H-10Q36 30 12-22Z') +
    cord('M-13-21H13', RED, 5, 3) +
    turned(-8, 14, -10, rect(-11, -10, 22, 20, lit(SACKING, 0.5), 2, 'stroke-width="2.5" stroke-dasharray="3 5"')),
  timber: turned(0, 2, -18, at(-2, 16, trunk(40)), at(2, -14, trunk(38))),
  cloth:
    path('M-32-16H30V26Q38 36 22 38Q0 30-14 38T-36 32Z', PLUM) +
    line('M-30 22Q-22 32-12 27T24 28', GOLD, 4) +
    shade('M-32-4H30V8H-33Z') +
    rect(-42, -34, 80, 34, lit(PLUM, 0.2), 16) +
    ellipse(28, -17, 13, 17, lit(PLUM, 0.5)) +
    line('M28-17q5 0 3-7q-9-4-9 8q2 9 9 7', PLUM, 3),
  stew:
    line('M-16-22q-7-8 0-12t0-10M4-24q-7-8 0-12t0-8', '#c9b8b4', 5) +
    cord('M18-2L36-30', WOOD, 6, 3.5) +
    path('M-42 0Q-40 30-16 36V41H16V36Q40 30 42 0Z', TEAL) +
    shade('M42 0Q40 30 16 36H-8Q28 26 28 0Z') +
    ellipse(0, 0, 42, 14, STEW) +
    line('M-22-1h5M12 4h5', RED, 7) +
    line('M-4-4h2M-6 6h1M24-3h1', LEAF, 6),
  fame:
    path('M-20 8L-30 44L-14 38L-4 46L0 14L4 46L14 38L30 44L20 8Z', RED) +
    at(0, -6, path(starPath(39, 21), GOLD), path(starPath(20, 11), lit(GOLD, 0.55), BARE)) +
    sparkle(34, -34, 10, GOLD),
  map:
    path('M-42-26L-14-34L14-26L42-34V28L14 36L-14 28L-42 36Z', PARCHMENT) +
    path('M-40-12Q-24-10-22-30L-40-24Z', lit(TEAL, 0.3), BARE) +
    shade('M-14-34L14-26V36L-14 28Z') +
    line('M-30 20Q-10 22-6 4T16 2', INK, 4, 'stroke-dasharray="2 8"') +
    line('M20-18L34-4M34-18L20-4', RED, 6),
};
