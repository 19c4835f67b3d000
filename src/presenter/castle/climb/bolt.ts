import type { Container, Sprite } from 'pixi.js';
import type { Arc } from '../../../sim/castle/events';
import { OBJECTS } from '../../../sim/castle/things';
import { type Facing, isOneOf, type Point, stepsBetween } from '../../../sim/grid';
import { CELL } from '../../art';
import { type Kit, nodeAt, setTexture } from '../../kit';
import { angleOf } from '../signs';

/** In cells from the middle of its coil: where it leaves the ball. */
const MUZZLE = 0.46;
const ZIGZAGS = 3;

/** How far an arc reaches from the middle of its coil. An object does not fill its cell, so it reaches further into one. */
export const reachOf = ({ coil, end, strikes }: Arc) =>
  stepsBetween(coil, end) - (isOneOf(OBJECTS, strikes) ? 0.33 : 0.44);

/** The lightning from one coil, and the mark where it strikes. */
export class Bolt {
  readonly root: Container;
  private readonly lengths: Container;
  private readonly strike: Sprite;
  reach = MUZZLE;

  constructor(
    private readonly kit: Kit,
    parent: Container,
    [x, y]: Point,
    readonly facing: Facing,
  ) {
    this.root = nodeAt(parent, [x + 0.5, y + 0.5]);
    this.root.rotation = angleOf(facing);
    this.lengths = nodeAt(this.root, [MUZZLE, 0]);
    this.strike = kit.draw(this.root, 'strike');
  }

  /** Each `flicker` is another shape of the same bolt. It rests on 0. */
  draw(flicker = 0) {
    const { kit, lengths, reach } = this;
    const count = Math.max(1, Math.round(reach - MUZZLE));
    while (lengths.children.length > count) lengths.removeChildAt(count);
    while (lengths.children.length < count) kit.draw(lengths, 'bolt-0', lengths.children.length * CELL);
    for (let index = 0; index < count; index++)
      setTexture(lengths.getChildAt<Sprite>(index), kit.things.texture(`bolt-${(index + flicker) % ZIGZAGS}`));
    lengths.scale.x = (reach - MUZZLE) / count;
    this.strike.x = reach * CELL;
    this.strike.rotation = flicker;
  }
}
