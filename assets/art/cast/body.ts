// What the steward and the Baron share. As in the strongman's rig, x is from the spine and the soles are at 88.
import { type Point, SKIN, shadowOf, thinlyOutlined } from '../hero/rig';
import { INK, OUTLINE } from '../kit';
import { at, cord } from '../scenes/draw';
import { circle, ellipse, line, lit, outlined, path, placed } from '../shapes';

export const BLUSH = '#f08a72';
export const MOUTH = '#8e2f38';

export interface Arm {
  readonly elbow: Point;
  readonly hand: Point;
  /** Drawn about the hand. */
  readonly holds?: string;
}

export const reach = (elbowX: number, elbowY: number, handX: number, handY: number, holds?: string): Arm => ({
  elbow: [elbowX, elbowY],
  hand: [handX, handY],
  holds,
});

export const sleeve = (shoulder: Point, { elbow, hand, holds = '' }: Arm, colour: string, girth: number) =>
  cord(`M${shoulder}L${elbow}L${hand}`, colour, girth, 3.5) +
  line(`M${shoulder}L${elbow}`, lit(colour, 0.2), 2.5, 'transform="translate(-1.5 -1.5)"') +
  at(...hand, holds, thinlyOutlined(circle(0, 0, 5.5, SKIN)));

/** `step` lifts the left foot if it is -1, and the right if 1. */
export const shoes = (colour: string, apart: number, step: number) =>
  [-1, 1]
    .map((side) =>
      placed(
        `translate(${side * apart} ${side === step ? 82 : 88}) scale(${side} 1)`,
        outlined(path('M-5-7H3Q12-6 11 1H-5Z', colour)),
      ),
    )
    .join('');

/** A shape lit from the top left. `light` is the part of it that is not in shadow. */
export const modelled = (shape: string, light: string, colour: string) =>
  path(shape, shadowOf(colour)) + path(light, colour) + path(shape, 'none', OUTLINE);

export const openEye = (x: number) => ellipse(x, -2, 2.7, 3.8, INK) + circle(x, -3.5, 1.1, '#fff');
export const roundEye = (x: number, glance = 0) =>
  thinlyOutlined(circle(x, -2.5, 4.8, '#fff')) + circle(x + glance, -2.5, 2, INK);
export const smilingEye = (x: number) => line(`M${x - 3.2} -1q3.2-5 6.4 0`, INK, 2.5);
export const cheek = (x: number, y: number) => ellipse(x, y, 4, 3, BLUSH, 'opacity=".6"');

export const LETTER =
  thinlyOutlined(path('M-4-26L18-23L15 3L-7 0Z', '#fffaf0')) +
  line('M1-19L13-17M0-13L12-11M0-7L7-6', INK, 1.6, 'opacity=".6"');

export const TEACUP = thinlyOutlined(
  path('M9-14q8 0 0 7', 'none'),
  path('M-8-17H10Q10-4 1-4T-8-17Z', '#fffaf0'),
  path('M-10-4H12', 'none'),
);

/** Stands a figure in its cell. */
export const inCell = (...parts: string[]) => placed('translate(50 5) scale(.94)', ...parts);
