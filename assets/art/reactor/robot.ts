import { centred, disc, dots, each, RED, rod, STEEL, solid, spiked, WHITE } from '../castle/paint';
import { INK, type Sheet, type Sprite } from '../kit';
import { at, flipped, paired, sized } from '../scenes/draw';
import { NEON, TEAL } from '../scenes/palette';
import { circle, contactShadow, ellipse, line, lit, path, placed, rect, shaded } from '../shapes';
import { HAZARD, UNLIT } from './paint';

const BRASS = '#eab04a';

type Spot = readonly [x: number, y: number];

/** Measured from between the feet. `look` is 1 for right, -1 for left and 0 for straight at the viewer or away. */
interface Pose {
  look: number;
  /** Left out when its back is turned. */
  eyes?: string;
  feet?: readonly Spot[];
  hands?: readonly Spot[];
  tilt?: number;
  metal?: string;
  spanner?: boolean;
}

export const EYES = {
  open: line('M-9-2v4M9-2v4', NEON, 8),
  keen: line('M-13-2l8 3M13-2 5 1', NEON, 5),
  glad: line('M-14 3q5-9 10 0M4 3q5-9 10 0', NEON, 4),
  out: line('M-13-4l8 8m0-8-8 8M5-4l8 8m0-8-8 8', WHITE, 3),
};

const moustache = paired(path('M0-3Q6-7 10-2 14 0 15-6 18 6 0 3z', INK));

const spanner = rod('M0 0l9-12', STEEL, 4, 3) + at(12, -16, solid('M-7-4 0-9-1-1 6 1 9-4Q10 7 1 7T-7-4z', STEEL));

export function figure({
  look,
  eyes,
  feet = [
    [-12, 0],
    [12, 0],
  ],
  hands = [
    [-37, -27],
    [37, -27],
  ],
  tilt = 0,
  metal = BRASS,
  spanner: isArmed,
}: Pose) {
  const legs = each(feet, ([x, y], side) => {
    const boot = solid('M-11 0q0-11 11-11T11 0z', metal === BRASS ? RED : shaded(RED, 0.5));
    return rod(`M${side ? 10 : -10}-18L${x} ${y - 6}`, STEEL, 4, 3) + at(x + look * 3, y, boot);
  });
  const [far, near] = hands.map(([x, y], side) => {
    const shoulder = (side ? 1 : -1) * (look ? 20 : 29);
    return (
      rod(`M${shoulder}-41Q${x} -42 ${x} ${y}`, STEEL, 4, 3) +
      at(x, y, isArmed && side ? spanner : '', solid(disc(0, 0, 6), metal))
    );
  });
  const face = eyes
    ? at(
        look * 10,
        -56,
        solid('M-13-11h26a11 11 0 0 1 0 22h-26a11 11 0 0 1 0-22z', metal === BRASS ? shaded(TEAL, 0.45) : UNLIT),
        eyes,
        at(look, 17, moustache),
      )
    : circle(0, -50, 15, shaded(metal, 0.25));
  const body =
    rod('M0-76v-12', STEEL, 2, 2.5) +
    solid(disc(0, -91, 5.5), RED) +
    solid(
      disc(0, -46, 33),
      metal,
      path('M23-69A33 33 0 0 1-23-23 40 40 0 0 0 23-69', shaded(metal, 0.2)),
      solid('M-29-31Q0-23 29-31A33 33 0 0 1-29-31z', STEEL),
      line('M-25-59q4-11 14-14', lit(metal, 0.75), 4),
      dots(INK, 3, '-13 -21', '0 -19', '13 -21'),
    );
  const parts = look ? [near, body, face, far] : [far, near, body, face];
  return legs + placed(`rotate(${tilt} 0 -20)`, ...parts);
}

const SIDE_HANDS: Spot[] = [
  [-12, -26],
  [35, -30],
];

/** Facing right. Facing left is its mirror image. */
const PROFILES: Record<string, Partial<Pose>> = {
  stand: { hands: SIDE_HANDS },
  walk1: {
    feet: [
      [-19, -4],
      [17, 0],
    ],
    hands: [
      [0, -27],
      [30, -26],
    ],
    tilt: 7,
  },
  walk2: {
    feet: [
      [-3, 0],
      [7, -6],
    ],
    hands: [
      [-28, -28],
      [40, -40],
    ],
    tilt: 3,
  },
  work1: {
    hands: [
      [-8, -27],
      [38, -56],
    ],
    tilt: -6,
    spanner: true,
    eyes: EYES.keen,
  },
  work2: {
    hands: [
      [-4, -27],
      [42, -34],
    ],
    tilt: 12,
    spanner: true,
    eyes: EYES.keen,
  },
};

/** Facing the viewer, or away. */
const FRONTS: Record<string, Partial<Pose>> = {
  stand: {},
  walk1: {
    feet: [
      [-12, -7],
      [12, 2],
    ],
    hands: [
      [-37, -24],
      [38, -36],
    ],
    tilt: 6,
  },
  walk2: {
    feet: [
      [-12, 2],
      [12, -7],
    ],
    hands: [
      [-38, -36],
      [37, -24],
    ],
    tilt: -6,
  },
  work1: {
    hands: [
      [-37, -27],
      [40, -62],
    ],
    tilt: -5,
    spanner: true,
  },
  work2: {
    hands: [
      [-37, -32],
      [42, -40],
    ],
    tilt: 6,
    spanner: true,
  },
};

export const onFeet = (...parts: string[]): Sprite => ({ svg: parts.join(''), box: [-72, -108, 144, 116] });

const poses = Object.keys(FRONTS).map((pose): Sheet => {
  const profile = figure({ look: 1, eyes: EYES.open, ...PROFILES[pose] });
  return {
    [`robot-${pose}-right`]: onFeet(profile),
    [`robot-${pose}-left`]: onFeet(flipped(profile)),
    [`robot-${pose}-down`]: onFeet(figure({ look: 0, eyes: EYES.open, ...FRONTS[pose] })),
    [`robot-${pose}-up`]: onFeet(figure({ look: 0, ...FRONTS[pose] })),
  };
});

export const RAISED: Spot[] = [
  [-44, -72],
  [44, -72],
];
export const SPLAYED: Spot[] = [
  [-22, -3],
  [22, -3],
];

const wings =
  solid('M0 0C10-28 32-24 30-8Q29-2 22 0 29 2 30 8C32 24 10 28 0 0z', lit(BRASS, 0.3)) +
  dots(INK, 7, '20 -11', '20 11');

/** Juts out to the right from the origin. */
const key = rod('M0 0h14', STEEL, 6, 3) + sized(10, 0, 0.78, wings);

const keyEndOn =
  paired(solid('M0 0C8-12 25-14 25 0S8 12 0 0z', STEEL, line('M13-3q5-2 7 1', WHITE, 2.5))) + solid(disc(0, 0, 5), RED);

const bubble =
  circle(0, -46, 54, '#d3f3ff', `fill-opacity=".25" stroke="${WHITE}" stroke-width="4"`) +
  line('M-42-64q6-18 24-25', WHITE, 5);

export const robot: Sheet = Object.assign(
  {
    player: {
      svg: sized(60, 92, 0.9, at(-27, -46, flipped(key)), figure({ look: 1, eyes: EYES.open, hands: SIDE_HANDS })),
    },
    'robot-cheer-down': onFeet(figure({ look: 0, eyes: EYES.glad, hands: RAISED })),
    'robot-zapped-down': onFeet(
      at(0, -48, path(spiked(10, 56, 40), HAZARD)),
      figure({ look: 0, eyes: EYES.out, hands: RAISED, feet: SPLAYED, metal: WHITE }),
    ),
    'robot-fried-down': onFeet(
      at(
        0,
        6,
        figure({
          look: 0,
          eyes: EYES.out,
          hands: [
            [-42, -16],
            [38, -10],
          ],
          feet: [
            [-22, -6],
            [24, -6],
          ],
          tilt: 16,
          metal: '#6f6270',
        }),
      ),
      line('M-16-70q-9-6 0-9t-4-9 0-9', STEEL, 3),
    ),
    'robot-shadow': {
      svg: contactShadow(2, -1, 33, 9) + ellipse(0, -4, 37, 12, 'none', `stroke="${WHITE}" stroke-width="4"`),
      box: [-40, -20, 80, 32],
    },
    key: { svg: key, box: [-8, -24, 48, 48] },
    'key-end': { svg: keyEndOn, box: centred(29) },
    bubble: {
      svg: bubble + rect(-24, -108, 48, 16, TEAL, 8, `stroke="${INK}" stroke-width="3"`),
      box: [-58, -112, 116, 124],
    },
  },
  ...poses,
);
