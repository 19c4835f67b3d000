import type { Container, Sprite } from 'pixi.js';
import type { Arc } from '../../../sim/castle/events';
import { OBJECTS, type RoomPlan } from '../../../sim/castle/things';
import {
  type Facing,
  hasKind,
  indexAt,
  isOneOf,
  type Point,
  samePoint,
  stepsBetween,
  thingsAt,
} from '../../../sim/grid';
import { CELL } from '../../art';
import { type Kit, nodeAt, offsetOf, setTexture, shifted } from '../../kit';
import { angleOf } from '../signs';

/** In cells from the middle of its coil: where it leaves the ball. */
const MUZZLE = 0.46;
const LANE = 21;
const ZIGZAGS = 3;

/** How far an arc reaches from the middle of its coil. An object does not fill its cell, so it reaches further into one. */
export const reachOf = ({ coil, end, strikes }: Arc) =>
  stepsBetween(coil, end) - (isOneOf(OBJECTS, strikes) ? 0.38 : 0.46);

/** Whether another coil fires back along the same line. */
export function isOpposed(plan: RoomPlan, coil: Point, facing: Facing): boolean {
  const way = offsetOf(facing);
  for (let at = shifted(coil, way, 1); indexAt(plan, at) >= 0; at = shifted(at, way, 1)) {
    const things = thingsAt(plan, at);
    const other = things.find((thing) => thing.kind === 'coil');
    if (other) return samePoint(shifted(way, offsetOf(other.facing ?? 'down'), 1), [0, 0]);
    if (hasKind(things, 'wall')) break;
  }
  return false;
}

/** The lightning from one coil, and the mark where it strikes. */
export class Bolt {
  private readonly lengths: Container;
  private readonly strike: Sprite;
  reach = MUZZLE;

  constructor(
    private readonly kit: Kit,
    parent: Container,
    /** Where the mark goes, to be seen on top of what it strikes. */
    above: Container,
    [x, y]: Point,
    readonly facing: Facing,
    /** Two that share a line each keep to their own side of it. */
    hasLane = false,
  ) {
    const aimed = (layer: Container) => Object.assign(nodeAt(layer, [x + 0.5, y + 0.5]), { rotation: angleOf(facing) });
    this.lengths = nodeAt(aimed(parent), [MUZZLE, 0]);
    this.strike = kit.draw(aimed(above), 'strike');
    this.strike.roundPixels = true;
    if (!hasLane) return;
    for (const part of [this.lengths, this.strike]) {
      part.y = LANE;
      part.scale.y = 0.62;
    }
  }

  /** Each `flicker` is another shape of the same bolt. It rests on 0. */
  draw(flicker = 0) {
    const { kit, lengths, reach } = this;
    const count = Math.max(1, Math.round(reach - MUZZLE));
    while (lengths.children.length > count) lengths.removeChildAt(count);
    while (lengths.children.length < count)
      kit.draw(lengths, 'bolt-0', lengths.children.length * CELL).roundPixels = true;
    for (let index = 0; index < count; index++)
      setTexture(lengths.getChildAt<Sprite>(index), kit.things.texture(`bolt-${(index + flicker) % ZIGZAGS}`));
    lengths.scale.x = (reach - MUZZLE) / count;
    this.strike.x = reach * CELL;
    this.strike.scale.x = 1 + 0.3 * (flicker % 2);
  }
}
