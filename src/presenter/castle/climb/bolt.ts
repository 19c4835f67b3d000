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
  ) {
    const aimed = (layer: Container) => Object.assign(nodeAt(layer, [x + 0.5, y + 0.5]), { rotation: angleOf(facing) });
    this.lengths = nodeAt(aimed(parent), [MUZZLE, 0]);
    this.strike = kit.draw(aimed(above), 'strike');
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
