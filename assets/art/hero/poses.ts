import { type Arm, bothArms, otherArm, type Point, type Pose, type View } from './rig';

export const reach = (elbowX: number, elbowY: number, handX: number, handY: number, more?: Partial<Arm>): Arm => ({
  elbow: [elbowX, elbowY],
  hand: [handX, handY],
  ...more,
});

export const feet = (x: number, y: number, otherX: number, otherY: number): [Point, Point] => [
  [x, y],
  [otherX, otherY],
];

export const BEHIND = { layer: 'behind' } as const;
export const ON_TOP = { layer: 'top' } as const;
export const AKIMBO = reach(43, 52, 29, 66);
export const WIDE_STANCE = feet(-17, 87, 17, 87);

const WADDLE = [
  { feet: feet(-10, 91, 10, 82), lean: -3, crouch: -2 },
  { feet: feet(-10, 82, 10, 91), lean: 3, crouch: -2 },
];

const STRIDES: Record<View, Partial<Pose>[]> = {
  front: WADDLE,
  back: WADDLE,
  side: [
    { feet: feet(-16, 84, 14, 88), lean: 4, crouch: -2 },
    { feet: feet(15, 85, -16, 88), lean: 2, crouch: -2 },
  ],
};

interface Repertoire {
  stand: Pose['arms'];
  walk: [Pose['arms'], Pose['arms']];
  hold: Omit<Pose, 'view'>;
  push: Omit<Pose, 'view'>;
  cheer: Omit<Pose, 'view'>;
  /** How he sinks to gather himself, and how he braces against what he swings. Both keep the arms of `hold`. */
  wind: Partial<Pose>;
  swing: Partial<Pose>;
}

const [FORWARD, BACKWARD] = [reach(41, 53, 32, 69), reach(44, 47, 41, 61)];
const MARCH: Repertoire['walk'] = [
  [otherArm(BACKWARD), FORWARD],
  [otherArm(FORWARD), BACKWARD],
];
const OVERHEAD = { arms: bothArms(reach(42, 4, 29, -23)), feet: WIDE_STANCE, mood: 'joy' } as const;

const SQUARE_HEAVE = {
  wind: { crouch: 11, nod: 6, feet: feet(-23, 87, 23, 87) },
  swing: { crouch: 4, nod: -3, feet: feet(-25, 88, 25, 88) },
};

const REPERTOIRES: Record<View, Repertoire> = {
  front: {
    stand: bothArms(AKIMBO),
    walk: MARCH,
    hold: { arms: bothArms(reach(36, 66, 27, 97)), mood: 'keen', crouch: 3, nod: 2 },
    push: { arms: bothArms(reach(42, 57, 22, 80)), mood: 'strain', crouch: 9, nod: 9, feet: feet(-20, 82, 20, 82) },
    cheer: OVERHEAD,
    ...SQUARE_HEAVE,
  },
  back: {
    stand: bothArms(AKIMBO),
    walk: MARCH,
    hold: { arms: bothArms(reach(43, 12, 36, -13, BEHIND)) },
    push: { arms: bothArms(reach(46, 16, 30, -4, BEHIND)), mood: 'strain', nod: 4, feet: feet(-17, 93, 16, 85) },
    cheer: OVERHEAD,
    ...SQUARE_HEAVE,
  },
  side: {
    stand: [reach(8, 44, 4, 52, BEHIND), reach(-27, 52, -14, 66)],
    walk: [
      [reach(24, 54, 42, 52, BEHIND), reach(-33, 47, -32, 66)],
      [reach(-16, 48, -28, 60, BEHIND), reach(-12, 56, 12, 59)],
    ],
    hold: { arms: [reach(32, 42, 56, 43, BEHIND), reach(18, 50, 53, 58)], mood: 'keen' },
    push: {
      arms: [reach(26, 40, 46, 33, BEHIND), reach(16, 53, 49, 49)],
      mood: 'strain',
      lean: 22,
      crouch: 6,
      feet: feet(8, 86, -33, 88),
    },
    wind: { lean: 9, crouch: 10, nod: 4, feet: feet(17, 87, -20, 88) },
    swing: { lean: -17, crouch: 4, nod: -1, feet: feet(24, 86, -15, 88) },
    cheer: {
      arms: [reach(20, 2, 16, -24, BEHIND), reach(-22, 6, -11, -24)],
      mood: 'joy',
      lean: -5,
      feet: feet(13, 86, -15, 88),
    },
  },
};

/** The poses that every facing has, by name. */
export function posesFrom(view: View): Record<string, Pose> {
  const { stand, walk, hold, push, cheer, wind, swing } = REPERTOIRES[view];
  const [first, second] = STRIDES[view];
  return {
    stand: { view, arms: stand },
    walk1: { view, arms: walk[0], ...first },
    walk2: { view, arms: walk[1], ...second },
    push: { view, ...push },
    hold: { view, ...hold },
    'hold-walk1': { view, ...hold, ...first },
    'hold-walk2': { view, ...hold, ...second },
    wind: { view, ...hold, ...wind },
    swing: { view, ...hold, ...swing },
    cheer: { view, ...cheer },
  };
}

/** The poses that he only plays to the audience. */
export const TURNS: Record<string, Pose> = {
  eat: { view: 'front', mood: 'munch', arms: [otherArm(reach(40, 54, 14, 57)), reach(40, 52, 17, 35, ON_TOP)] },
  flex1: {
    view: 'front',
    mood: 'keen',
    crouch: 3,
    feet: WIDE_STANCE,
    arms: bothArms(reach(48, 50, 16, 60, { flex: 3 })),
  },
  flex2: {
    view: 'front',
    mood: 'joy',
    crouch: -2,
    feet: WIDE_STANCE,
    arms: bothArms(reach(64, 36, 61, 5, { flex: 10 })),
  },
};
