import { Container, type Sprite } from 'pixi.js';
import type { Facing, Point } from '../../sim/grid';
import type { Sheet } from '../art';
import { between, mix, offsetOf, setTexture, shifted } from '../kit';

/** Hips, collar and head; then shoulder, elbow and hand of each arm; then hip and foot of each leg. */
export type Joints = readonly Point[];

const SHOULDERS = [3, 6];
const FIRST_HIP = 9;
/** Lengths as they are drawn. A limb is stretched from there. */
const [SPINE, BONE, SHIN] = [37.6, 23.5, 20];
/** Half an arm at ease, and a whole one at full stretch. */
const [HALF_ARM, REACH] = [27, 66];

const gap = (from: Point, to: Point): Point => shifted(to, from, -1);

/** Puts his hands on two spots. If they are out of reach he leans after them, and his feet lag behind. */
export function reachFor(joints: Joints, spots: Joints): Joints {
  let pull: Point = [0, 0];
  SHOULDERS.forEach((shoulder, side) => {
    const way = gap(shifted(joints[shoulder], pull, 1), spots[side]);
    pull = shifted(pull, way, Math.max(0, 1 - REACH / Math.hypot(...way)));
  });
  const moved = joints.map((joint, index) => shifted(joint, pull, index > FIRST_HIP && index % 2 === 0 ? 0.7 : 1));
  SHOULDERS.forEach((shoulder, side) => {
    const [[x, y], [elbowX, elbowY]] = [2, 1].map((joint) => gap(joints[shoulder], joints[shoulder + joint]));
    const [across, down] = gap(moved[shoulder], spots[side]);
    const length = Math.hypot(across, down) || 1;
    // The elbow bends the way that it does in the pose.
    const bend = Math.sign(x * elbowY - y * elbowX) * Math.sqrt(Math.max(25, HALF_ARM ** 2 - length ** 2 / 4));
    moved[shoulder + 1] = shifted(between(moved[shoulder], spots[side], 0.5), [-down, across], bend / length);
    moved[shoulder + 2] = spots[side];
  });
  return moved;
}

/** Lays a limb from one joint to another, lit side up. */
function lay(limb: Sprite, from: Point, to: Point, length: number) {
  const [across, down] = gap(from, to);
  limb.position.set(...from);
  limb.rotation = Math.atan2(down, across);
  limb.scale.set(Math.hypot(across, down) / length, across < 0 ? -1 : 1);
}

/** The strongman's parts, hung on whatever joints they are given. */
export class Figure {
  readonly root = new Container({ sortableChildren: true });
  /** Takes the parts that lie over something in front of him. */
  readonly front = new Container({ sortableChildren: true });
  private readonly parts = new Map<string, Sprite>();

  constructor(private readonly outfit: Sheet) {}

  /** `over` is the depth of what he grips. */
  draw(joints: Joints, facing: Facing, mood: string, isFlexed: boolean, over = Number.NEGATIVE_INFINITY) {
    const { root, front } = this;
    const [hips, collar, head] = joints;
    const [across, down] = offsetOf(facing);
    const ahead = over > root.zIndex ? front : root;
    front.position = root.position;
    front.visible = root.visible;
    front.zIndex = Math.max(over, root.zIndex) + 1;

    this.part('shadow', 'shadow', [hips[0], mix(87, joints[FIRST_HIP + 1][1], 0.6)], 0);
    const torso = this.part('torso', `torso-${facing}`, hips, 4);
    const [x, y] = gap(collar, hips);
    torso.rotation = Math.atan2(-x, y);
    torso.scale.set(Math.sqrt(SPINE / Math.hypot(x, y)), Math.hypot(x, y) / SPINE);
    this.part('head', `head-${mood}-${facing}`, head, down < 0 ? 3 : 6).rotation = torso.rotation / 2;

    SHOULDERS.forEach((first, side) => {
      const [shoulder, elbow, hand] = joints.slice(first);
      const [hip, foot] = joints.slice(FIRST_HIP + 2 * side);
      const isBehind = across ? side === 0 : down < 0 && hand[1] < shoulder[1];
      const depth = isBehind ? 2 : 5;
      lay(this.part(`leg${side}`, 'leg', hip, 1), hip, [foot[0], foot[1] - 4], SHIN);
      this.part(`boot${side}`, 'boot', foot, 1.1).scale.x = across || 2 * side - 1;
      lay(this.part(`arm${side}`, isFlexed ? 'arm-flexed' : 'arm', shoulder, depth), shoulder, elbow, BONE);
      const forearm = this.part(`forearm${side}`, 'forearm', elbow, depth + 0.1, isBehind || across ? root : ahead);
      lay(forearm, elbow, hand, BONE);
      this.part(`fist${side}`, 'fist', hand, isBehind ? 2.2 : 7, ahead).rotation = forearm.rotation;
    });
  }

  private part(role: string, name: string, at: Point, depth: number, layer = this.root) {
    const part = this.parts.get(role) ?? this.outfit.sprite(name);
    this.parts.set(role, part);
    if (part.parent !== layer) layer.addChild(part);
    setTexture(part, this.outfit.texture(name));
    part.position.set(...at);
    part.zIndex = depth;
    return part;
  }
}
