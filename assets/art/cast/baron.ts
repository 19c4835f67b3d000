import { CREAM, GOLD, paired, RED, SKIN, thinlyOutlined } from '../hero/rig';
import { INK } from '../kit';
import { at, clipped, cord } from '../scenes/draw';
import { circle, contactShadow, ellipse, line, lit, path, placed } from '../shapes';
import {
  type Arm,
  BLUSH,
  cheek,
  inCell,
  LETTER,
  MOUTH,
  modelled,
  openEye,
  reach,
  roundEye,
  shoes,
  sleeve,
  smilingEye,
  TEACUP,
} from './body';

const GOWN = '#8a4a9e';
const WHISKERS = '#fffaf0';

const brows = (d: string) => cord(d, WHISKERS, 2.6, 1.4);
const GRIN = thinlyOutlined(path('M-6 11H10Q9 20 2 20T-6 11Z', MOUTH)) + ellipse(2, 17.2, 3.4, 1.5, BLUSH);
const squint = (x: number) => line(`M${x - 3.5} -2h7M${x - 2} 1.5h4`, INK, 2);

/** He looks a little to the right. */
const FACES = {
  vague: openEye(-6) + openEye(10) + brows('M-11-7L-4-10M8-10L15-7') + line('M-3 13Q2 17 8 12', MOUTH, 2.4),
  delighted: smilingEye(-6) + smilingEye(10) + brows('M-11-8Q-7-11-3-9M7-9Q11-11 15-8') + GRIN,
  peering: squint(-6) + squint(10) + brows('M-11-8L-3-6M7-6L15-8') + ellipse(3, 14, 2.4, 2.4, MOUTH),
  shifty:
    roundEye(-6, -2) + roundEye(10, -2) + brows('M-11-9L-4-11M8-11L15-9') + line('M-3 14q2-2 4 0t4 0', MOUTH, 2.2),
  amazed: brows('M-12-13Q-7-17-3-14M7-14Q11-17 16-13') + GRIN,
};

const lens = (x: number, behind: string) =>
  circle(x, 0, 7, '#cdeff7') +
  behind +
  cord(`M${x - 7} 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0`, GOLD, 2, 1.5) +
  line(`M${x - 3.5} -1q1-3 3-3`, '#fff', 1.8);

const spectacles = (hasEyes: boolean) =>
  cord('M-19 3L-14 0M0-1H4M18 0L20 3', GOLD, 2, 1.5) +
  [-7, 11].map((x) => lens(x, hasEyes ? circle(x, 0.5, 3.4, INK) : '')).join('');

const TUFT = thinlyOutlined(path('M16-13Q24-20 26-12Q35-12 30-4Q36 2 28 6Q28 15 18 12Z', WHISKERS));

/** His spectacles are on his head until he is amazed. */
const head = (face: keyof typeof FACES) =>
  [
    paired(TUFT),
    modelled(
      'M0-24C14-24 20-14 20-2C24 13 14 23 0 23S-24 13-20-2C-20-14-14-24 0-24Z',
      'M0-24C11-23 17-14 16-2C20 11 11 20-2 20S-23 11-20-2C-20-14-14-24 0-24Z',
      SKIN,
    ),
    cheek(-12, 7) + cheek(14, 7),
    FACES[face],
    face === 'amazed' ? at(0, -3, spectacles(true)) : placed('translate(-2 -22) rotate(-7)', spectacles(false)),
    thinlyOutlined(ellipse(3, 5.5, 5.5, 4.8, BLUSH)) + ellipse(1.5, 4, 2, 1.2, lit(BLUSH, 0.7)),
  ].join('');

const DRESSING_GOWN = [
  modelled(
    'M-16 30H16C33 42 35 66 27 79Q0 86-27 79C-35 66-33 42-16 30Z',
    'M-16 30H11C27 44 27 66 19 81Q-5 85-27 79C-35 66-33 42-16 30Z',
    GOWN,
  ),
  line('M3 60V81', INK, 2.5),
  thinlyOutlined(path('M-17 32L3 60L19 32Z', GOLD), path('M-8 32L3 50L11 32Z', CREAM)),
  cord('M-29 60Q2 68 29 60M8 64L12 75', RED, 3.4, 2),
  thinlyOutlined(circle(-17, 50, 4, GOLD)),
].join('');

interface Pose {
  readonly face: keyof typeof FACES;
  readonly arms: readonly [Arm, Arm];
  readonly lean?: number;
  readonly step?: number;
}

const AT_EASE = reach(-33, 50, -23, 59);
const GROPING = [reach(-32, 46, -41, 40), reach(33, 44, 46, 38)] as const;

export const BARON_POSES = {
  vague: { face: 'vague', arms: [AT_EASE, reach(33, 52, 44, 45)], lean: -2 },
  delighted: { face: 'delighted', arms: [reach(-35, 36, -44, 20), reach(35, 36, 44, 20)] },
  peering: { face: 'peering', arms: [AT_EASE, reach(37, 30, 24, 6)], lean: 9 },
  shifty: { face: 'shifty', arms: [reach(-28, 53, -4, 52), reach(30, 53, 8, 52)], lean: -4 },
  reading: { face: 'peering', arms: [AT_EASE, reach(34, 46, 34, 33, LETTER)], lean: 4 },
  amazed: { face: 'amazed', arms: [reach(-35, 36, -44, 20), reach(35, 48, 41, 39, LETTER)], lean: -4 },
  sipping: { face: 'delighted', arms: [AT_EASE, reach(33, 51, 39, 42, TEACUP)] },
  step1: { face: 'vague', arms: GROPING, step: -1 },
  step2: { face: 'vague', arms: GROPING, step: 1 },
} satisfies Record<string, Pose>;

const body = ({ face, arms: [left, right], lean = 0, step = 0 }: Pose) =>
  inCell(
    shoes(RED, 10, step),
    placed(
      `rotate(${lean} 0 80)`,
      DRESSING_GOWN,
      sleeve([-21, 40], left, GOWN, 10),
      at(0, 13, head(face)),
      sleeve([21, 40], right, GOWN, 10),
    ),
  );

/** The Baron in his cell. */
export const baron = (pose: Pose) => contactShadow(50, 87, 33, 9) + body(pose);

/** Up to his middle in water, with his gown on. `id` must be unique in the sheet. */
export const bathingBaron = (id: string, pose: Pose) =>
  ellipse(50, 70, 40, 11, '#fff', 'opacity=".35"') +
  clipped(id, 'M-20-40H120V68H84Q50 82 16 68H-20Z', at(0, 10, body(pose))) +
  line('M17 69Q50 83 83 69', '#fff', 3.5);
