import { INK } from '../kit';
import { at, BARE, cord, glow, paired, starPath, times } from '../scenes/draw';
import { FLAME, GOLD, PARCHMENT, RED, TEAL } from '../scenes/palette';
import { circle, line, path } from '../shapes';
import { awning, shade, standing, THIN } from './parts';

export const bulbs = (d: string, gap = 19) =>
  line(d, FLAME, 20, `stroke-dasharray="0 ${gap}" opacity=".25"`) +
  line(d, INK, 11, `stroke-dasharray="0 ${gap}"`) +
  line(d, FLAME, 7, `stroke-dasharray="0 ${gap}"`);

const flag = (x: number, y: number, colour: string) =>
  at(x, y, cord('M0 0V-36', GOLD, 2, 2.5), path('M2-38q16-4 38 8-20 10-38 10z', colour, THIN), circle(0, 0, 7, GOLD));

const stripe = (index: number) =>
  path(`M${34 + index * 44} -104l${2 + index * 3} 102h22l${-3 - index * 3}-102z`, RED, BARE);

/** The strongman's own tent, three peaks high and lit from within. It is pitched once he has found it. */
export const bigTop = standing(
  176,
  310,
  glow(0, -148, 160, FLAME, 0.05),
  path('M-144-106L-154 0H154L144-106Z', PARCHMENT),
  paired(times(3, stripe)),
  shade('M-144-106H144L154 0H112L108-80H-146Z'),
  path('M0-100Q-12-40-50 0H50Q12-40 0-100Z', FLAME),
  paired(path('M0-100Q-12-40-50 0Q-42-26-54-40Q-26-60-24-100Z', GOLD)),
  at(-96, -106, awning(3, 70, 92, 5, [RED, PARCHMENT])) + flag(-96, -198, TEAL),
  at(96, -106, awning(3, 70, 92, 5, [RED, PARCHMENT])) + flag(96, -198, TEAL),
  at(0, -110, awning(4, 104, 150, 7, [RED, PARCHMENT])) + flag(0, -260, GOLD),
  paired(line('M8-256Q44-196 90-198', INK, 2) + bulbs('M16-244Q46-197 86-198') + bulbs('M150-110Q96-100 30-112')),
  at(0, -128, circle(0, 0, 27, TEAL), path(starPath(20), GOLD, 'stroke-width="2"')),
);
