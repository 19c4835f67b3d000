import { CREAM, GOLD, SKIN, shadowOf, thinlyOutlined } from '../hero/rig';
import { INK } from '../kit';
import { at, cord, glow, turned } from '../scenes/draw';
import { FLAME, IRON } from '../scenes/palette';
import { circle, contactShadow, ellipse, line, lit, outlined, path, placed, rect } from '../shapes';
import {
  type Arm,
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

const DRESS = '#2f7f86';
const HAIR = '#9a93a8';

const halfShutEye = (x: number) => path(`M${x - 2.8} -3a2.8 4 0 0 0 5.6 0Z`, INK) + line(`M${x - 4} -3h8`, INK, 2.2);
const brows = (d: string) => line(d, INK, 2.2);
const lips = (d: string) => line(d, MOUTH, 2.4);

/** She looks a little to the right. */
const FACES = {
  dry: halfShutEye(-5) + halfShutEye(9) + brows('M-9-8H-2M5-10Q9-14 13-10') + lips('M-2 13H6'),
  brisk: openEye(-5) + openEye(9) + brows('M-9-9Q-5-11-2-9M6-9Q9-11 13-9') + ellipse(2, 13, 3.6, 2.6, MOUTH),
  loud: openEye(-5) + openEye(9) + brows('M-9-10L-2-8M6-8L13-10') + thinlyOutlined(ellipse(2, 13.5, 5.5, 4.8, MOUTH)),
  aghast: roundEye(-5) + roundEye(9) + brows('M-9-11Q-6-14-2-12M6-12Q10-14 13-11') + ellipse(2, 14, 2.2, 3, MOUTH),
  pleased: smilingEye(-5) + smilingEye(9) + brows('M-9-9Q-5-11-2-9M6-9Q9-11 13-9') + lips('M-3 11.5Q2 16 7 11'),
};

const head = (face: keyof typeof FACES) =>
  [
    cord('M-15-35L15-27', GOLD, 2, 2),
    outlined(circle(0, -28, 10, HAIR)),
    line('M-5-30Q-2-35 3-33', lit(HAIR, 0.5), 2),
    outlined(ellipse(0, -6, 21, 17, HAIR)),
    modelled(
      'M-17-8Q-8-10 1-17Q9-10 17-8C18 10 9 21 1 21S-18 10-17-8Z',
      'M-17-8Q-8-10 1-17Q7-12 14-9C15 8 7 18 0 18S-18 8-17-8Z',
      SKIN,
    ),
    line('M-15-14Q-11-19-5-20', lit(HAIR, 0.5), 2),
    cheek(-9, 6) + cheek(12, 6),
    FACES[face],
    line('M2-1L7 7H2', shadowOf(shadowOf(SKIN)), 2.2),
  ].join('');

const LANTERN =
  glow(0, 22, 30, FLAME, 0.13) +
  line('M-6 10Q0-8 6 10', INK, 2.5) +
  thinlyOutlined(path('M-9 13H9L7 32H-7Z', FLAME), path('M-11 14L-5 8H5L11 14Z', IRON), rect(-9, 31, 18, 5, IRON, 2)) +
  path('M0 17Q6 26 0 29Q-6 26 0 17', '#fff');

const key = (degrees: number) => turned(0, 4, degrees, cord('M0 0V15h4M0 10h3', GOLD, 2.4, 1.8));
const KEYS = key(28) + key(-24) + key(2) + cord('M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0', GOLD, 2, 1.8);

const FROCK = [
  modelled(
    'M-15 17Q0 11 15 17L11 42Q27 58 27 81Q0 88-27 81Q-27 58-11 42Z',
    'M-15 17Q-2 12 10 15L6 42Q20 60 19 83Q-4 87-27 81Q-27 58-11 42Z',
    DRESS,
  ),
  thinlyOutlined(
    path('M-8 43H10Q18 57 17 73Q1 78-15 73Q-16 57-8 43Z', CREAM),
    rect(-12, 39, 24, 6, IRON, 2),
    path('M-11 13L-7 23L1 17L9 23L12 13Z', CREAM),
  ),
  line('M-11 68Q1 72 13 68', shadowOf(CREAM), 2),
  line('M1 27h0M1 33h0', GOLD, 3),
  at(-9, 48, KEYS),
].join('');

interface Pose {
  readonly face: keyof typeof FACES;
  /** The lantern is always in her other hand. */
  readonly arm: Arm;
  readonly lantern?: Arm;
  readonly lean?: number;
  readonly step?: number;
}

const ON_HIP = reach(29, 32, 15, 43);
const [LOWERED, RAISED] = [reach(-23, 34, -35, 40), reach(-30, 20, -37, -4)];

export const PELL_POSES = {
  dry: { face: 'dry', arm: ON_HIP },
  brisk: { face: 'brisk', arm: reach(24, 35, 36, 25), lantern: RAISED },
  pointing: { face: 'brisk', arm: reach(28, 25, 42, 21, cord('M0-2L11-5', SKIN, 3.4, 2.2)), lean: 3 },
  loud: { face: 'loud', arm: reach(31, 25, 21, 6), lantern: RAISED, lean: 4 },
  aghast: { face: 'aghast', arm: reach(23, 36, 7, 25), lantern: RAISED, lean: -5 },
  reading: { face: 'dry', arm: reach(23, 37, 30, 28, LETTER), lantern: RAISED },
  pleased: { face: 'pleased', arm: reach(23, 37, 33, 30, TEACUP) },
  step1: { face: 'dry', arm: reach(22, 33, 27, 46), lantern: RAISED, step: -1 },
  step2: { face: 'dry', arm: reach(21, 34, 17, 48), lantern: RAISED, step: 1 },
} satisfies Record<string, Pose>;

/** Mrs Pell, the steward, in her cell. */
export const pell = ({ face, arm, lantern = LOWERED, lean = 0, step = 0 }: Pose) =>
  contactShadow(50, 87, 30, 8) +
  inCell(
    shoes(IRON, 8, step),
    placed(
      `rotate(${lean} 0 80)`,
      sleeve([-13, 21], { ...lantern, holds: LANTERN }, DRESS, 8),
      FROCK,
      at(0, -6, head(face)),
      sleeve([13, 21], arm, DRESS, 8),
    ),
  );
