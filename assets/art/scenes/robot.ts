import { INK } from '../kit';
import { circle, contactShadow, line, lit, outlined, path, placed, rect, shaded } from '../shapes';
import { at, BARE, cord, paired } from './draw';
import { NEON, RED, STEEL, TEAL } from './palette';

const BRASS = '#dca544';

const key =
  outlined(
    rect(-50, -50, 26, 8, STEEL),
    path('M-48-46C-38-76-74-78-70-56Q-68-48-60-46Q-68-44-70-36C-74-14-38-16-48-46Z', lit(BRASS)),
  ) +
  circle(-58, -60, 4, INK) +
  circle(-58, -32, 4, INK);

const body = [
  outlined(
    rect(-3, -90, 6, 14, STEEL, 0, 'stroke-width="2"'),
    circle(0, -91, 5, RED),
    circle(0, -46, 33, BRASS),
    path('M22-68A31 31 0 0 1-22-24A38 38 0 0 0 22-68', shaded(BRASS), BARE),
    path('M-31-34Q0-24 31-34A33 33 0 0 1-31-34Z', STEEL),
    rect(-12, -65, 42, 17, TEAL, 8),
  ),
  line('M-3-57H21', NEON, 6),
  line('M-24-56q2-11 13-16', lit(BRASS, 0.7), 4),
  line('M-14-22h.1M0-20h.1M14-22h.1', INK, 3),
  at(10, -41, paired(path('M0-2Q5-5 8-1Q11 0 12-4Q13 5 0 2Z', INK))),
].join('');

const arm = (d: string, x: number, y: number) => cord(d, STEEL, 4, 3) + outlined(circle(x, y, 5, BRASS));

/** The wind-up robot from between its feet, facing right, one hand raised; `bow` tips it forward, in degrees. */
export const robot = (bow = 0) =>
  contactShadow(0, 0, 32, 7) +
  paired(cord('M11-18V-6', STEEL, 4, 3) + outlined(path('M3 0q0-10 11-10t11 10Z', RED))) +
  placed(`rotate(${bow} 0 -20)`, key, arm('M28-40Q44-42 46-58', 46, -60), body, arm('M-20-40Q-26-28-14-26', -12, -27));
