import { INK } from '../kit';
import { group, mix, placed } from '../shapes';

// The rig's x is measured from his spine; its y is the cell's, with his soles at 88.

export type Point = readonly [x: number, y: number];

/** The side view looks right; left is its mirror image. */
export type View = 'front' | 'side' | 'back';

export type Mood = 'calm' | 'keen' | 'strain' | 'joy' | 'munch' | 'asleep';

export interface Arm {
  elbow: Point;
  hand: Point;
  /** How far the biceps swells. */
  flex?: number;
  /** Drawn behind the torso, or over the head, rather than between the two. */
  layer?: 'behind' | 'top';
  /** A prop gripped in the fist, drawn about the origin. */
  holds?: string;
}

export interface Pose {
  view: View;
  mood?: Mood;
  /** Left then right as seen; from the side, far then near. */
  arms: readonly [Arm, Arm];
  feet?: readonly [Point, Point];
  /** Degrees clockwise about the hips. */
  lean?: number;
  crouch?: number;
  /** The head's drop towards the chest. */
  nod?: number;
}

export interface Outfit {
  /** Painted over the bare torso, and clipped to it. */
  garment: Record<View, string>;
  /** Drawn about the centre of the head. */
  hat?: Record<View, string>;
  sleeve?: string;
  forearm?: string;
  glove?: string;
  cuff: string;
  tights?: string;
  boots: string;
}

export const SKIN = '#f7bd92';
export const HAIR = '#4d2a28';
export const CREAM = '#fff4dc';
export const RED = '#d9483b';
export const GOLD = '#f2b632';

/** Shadows lean towards wine, which keeps skin warm. */
export const shadowOf = (colour: string) => mix(colour, colour === SKIN ? '#b8483c' : INK, 0.26);

export const thinlyOutlined = (...parts: string[]) =>
  group(`stroke="${INK}" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round"`, ...parts);

export const mirrored = (...parts: string[]) => placed('scale(-1 1)', ...parts);

/** A right half together with its reflection. */
export const paired = (...parts: string[]) => parts.join('') + mirrored(...parts);

/** One arm's pose, for both arms. */
export const bothArms = (right: Arm): [Arm, Arm] => [otherArm(right), right];

export const otherArm = (arm: Arm): Arm => ({
  ...arm,
  elbow: [-arm.elbow[0], arm.elbow[1]],
  hand: [-arm.hand[0], arm.hand[1]],
});
