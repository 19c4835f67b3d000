import { INK } from '../kit';
import { group, line, lit, outlined, path, placed } from '../shapes';
import { type Arm, type Outfit, type Point, SKIN, shadowOf, type View } from './rig';

/** A muscle: a thick stroke with round ends. */
interface Lobe {
  from: Point;
  to: Point;
  girth: number;
  colour: string;
}

const along = ([x, y]: Point, [toX, toY]: Point, share: number): Point => [
  Math.round(x + (toX - x) * share),
  Math.round(y + (toY - y) * share),
];

const heading = ([x, y]: Point, [toX, toY]: Point) => Math.round((Math.atan2(toY - y, toX - x) * 180) / Math.PI);

/** Lobes share one outline, and each keeps its own shadow, which is what defines the muscles. */
export function muscles(lobes: Lobe[], light: number): string {
  const stroke = ({ from, to }: Lobe, colour: string, width: number, more = '') =>
    `<path ${more}stroke="${colour}" stroke-width="${Math.round(width)}" d="M${from} ${to}"/>`;
  return group(
    'stroke-linecap="round"',
    ...lobes.map((lobe) => stroke(lobe, INK, lobe.girth + 7)),
    ...lobes.flatMap((lobe) => [
      stroke(lobe, shadowOf(lobe.colour), lobe.girth),
      stroke(lobe, lobe.colour, lobe.girth - 3, `transform="translate(${light} -1.2)" `),
    ]),
  );
}

/** Points right, from the origin. */
export const fist = ({ glove = SKIN, cuff }: Outfit) =>
  group(
    `stroke="${INK}" stroke-width="3" stroke-linejoin="round"`,
    path('M-11-8H-4V8H-11Z', cuff),
    path('M-5-5Q-4-9 2-9Q9-9 9 0T2 9Q-4 9-5 5Z', glove),
  ) + line('M4-3H8M4 3H8', INK, 2);

export const boot = ({ boots }: Outfit) =>
  outlined(path('M-6-7H4Q13-6 12 2H-6Z', boots)) + line('M2-3.5H6', lit(boots, 0.45), 2);

/** `light` is -1 when the light comes from the rig's left, and 1 in a drawing that will be mirrored. */
export function arm(shoulder: Point, { elbow, hand, flex = 0, holds = '' }: Arm, outfit: Outfit, light: number) {
  const { sleeve = SKIN, forearm = SKIN } = outfit;
  const [x, y] = along(shoulder, elbow, flex ? 0.5 : 0.65);
  const biceps: Point = [x, y - flex];
  const lobes = [
    { from: shoulder, to: elbow, girth: 17, colour: sleeve },
    { from: elbow, to: along(elbow, hand, 0.7), girth: 14, colour: forearm },
    { from: biceps, to: along(biceps, elbow, 0.1), girth: 21, colour: sleeve },
    { from: shoulder, to: along(shoulder, elbow, 0.1), girth: 24 - flex, colour: sleeve },
  ];
  const shine = flex ? '' : line(`M${shoulder}m${light * 7} -3q${-light} -4 ${light * -5} -5`, lit(sleeve, 0.55), 2.5);
  // A flexed biceps stands proud of the forearm, so it needs an outline of its own.
  const peak = flex ? line(`M${biceps}m-11 -5a12 12 0 0 1 22 0`, INK, 3) : '';
  return (
    muscles(lobes, light) +
    shine +
    peak +
    placed(`translate(${hand})`, holds, placed(`rotate(${heading(elbow, hand)})`, fist(outfit)))
  );
}

export function leg(hip: Point, foot: Point, view: View, outfit: Outfit) {
  const ankle: Point = [foot[0], foot[1] - 6];
  const toe = view === 'side' || hip[0] > 0 ? 1 : -1;
  return (
    line(`M${hip}L${ankle}`, INK, 15) +
    line(`M${hip}L${ankle}`, outfit.tights ?? SKIN, 8) +
    placed(`translate(${foot}) scale(${toe} 1)`, boot(outfit))
  );
}
