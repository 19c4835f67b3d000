import { INK, OUTLINE } from '../kit';
import { contactShadow, group, line, path, placed } from '../shapes';
import { head } from './head';
import { arm, leg } from './limbs';
import { type Arm, mirrored, type Outfit, type Point, type Pose, SKIN, shadowOf, type View } from './rig';

interface Build {
  torso: string;
  /** Muscle lines on the bare skin. */
  creases: string;
  head: Point;
  shoulders: readonly [Point, Point];
  hips: readonly [Point, Point];
}

const SQUARE_ON = {
  torso: 'M-32 36Q-31 52-18 61Q-19 72-6 74H6Q19 72 18 61Q31 52 32 36C30 13-30 13-32 36Z',
  shoulders: [
    [-33, 33],
    [33, 33],
  ],
  hips: [
    [-9, 68],
    [9, 68],
  ],
} as const;

const BUILDS: Record<View, Build> = {
  front: { ...SQUARE_ON, head: [0, 9], creases: 'M0 34V44' },
  back: { ...SQUARE_ON, head: [0, 5], creases: 'M0 26V46M-6 28Q-7 35-14 35M6 28Q7 35 14 35' },
  side: {
    torso: 'M-6 16Q-28 19-27 38Q-25 52-15 60Q-20 73-4 74H3Q15 72 15 62C43 54 43 22 10 19Z',
    shoulders: [
      [8, 33],
      [-13, 34],
    ],
    hips: [
      [4, 68],
      [-5, 68],
    ],
    head: [8, 7],
    creases: '',
  },
};

/** Small enough to leave the cell behind him in view. */
export const SIZE = 0.94;

const TORSO_SHADE = 'M22 10Q27 46 10 59Q12 68-20 72V80H44V10Z';

const footOf = ({ view, feet }: Pose, side: number): Point =>
  feet?.[side] ?? [Math.round(BUILDS[view].hips[side][0] * 1.2), 87];

/** Says once what every stroke would otherwise repeat. */
const withRoundEnds = (svg: string) =>
  group('stroke-linecap="round" stroke-linejoin="round"', svg.replace(/ stroke-line(cap|join)="round"/g, ''));

export function torso(id: string, view: View, outfit: Outfit, light: number): string {
  const build = BUILDS[view];
  const shade = path(TORSO_SHADE, INK, 'opacity=".18"');
  return (
    `<clipPath id="${id}"><path d="${build.torso}"/></clipPath>` +
    path(build.torso, SKIN) +
    line(build.creases, shadowOf(SKIN), 2.5) +
    group(`clip-path="url(#${id})"`, outfit.garment[view], light > 0 ? mirrored(shade) : shade) +
    path(build.torso, 'none', OUTLINE)
  );
}

/** Where a pose puts his joints in his cell, in the order that the game's `Figure` reads them. */
export function joints(pose: Pose, flipped: boolean): Point[] {
  const { view, lean = 0, crouch = 0, nod = 0 } = pose;
  const build = BUILDS[view];
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((lean * Math.PI) / 180));
  const leaning = ([x, y]: Point): Point => [x * cos - (y - 68) * sin, 68 + crouch + x * sin + (y - 68) * cos];
  const upperBody: Point[] = [
    [0, 68],
    [0, 28],
    [build.head[0], build.head[1] + nod],
    ...pose.arms.flatMap(({ elbow, hand }, side) => [build.shoulders[side], elbow, hand]),
  ];
  const legs = build.hips.flatMap((hip, side): Point[] => [[hip[0], hip[1] + crouch], footOf(pose, side)]);
  const tenths = (value: number) => Math.round(value * 10) / 10;
  return [...upperBody.map(leaning), ...legs].map(([x, y]) => [
    tenths(50 + x * (flipped ? -SIZE : SIZE)),
    tenths(5 + y * SIZE),
  ]);
}

/** The whole strongman in his cell. `id` must be unique in the sheet. */
export function figure(id: string, outfit: Outfit, pose: Pose, flipped = false): string {
  const { view, mood = 'calm', lean = 0, crouch = 0, nod = 0 } = pose;
  const build = BUILDS[view];
  const light = flipped ? 1 : -1;
  const arms = (layer: Arm['layer']) =>
    pose.arms.map((limb, side) => (limb.layer === layer ? arm(build.shoulders[side], limb, outfit, light) : ''));
  const legs = build.hips.map(([x, y], side) => leg([x, y + crouch], footOf(pose, side), view, outfit));
  const face = placed(
    `translate(${build.head[0]} ${build.head[1] + nod})`,
    head(view, mood, light, outfit.hat?.[view]),
  );
  const upperBody = placed(
    `translate(0 ${crouch}) rotate(${lean} 0 68)`,
    ...arms('behind'),
    view === 'back' ? face : '',
    torso(id, view, outfit, light),
    ...arms(undefined),
    view === 'back' ? '' : face,
    ...arms('top'),
  );
  const body = placed(`translate(50 5) scale(${-light * SIZE} ${SIZE})`, ...legs, upperBody);
  return contactShadow(50, 87, 34, 9) + withRoundEnds(body);
}
