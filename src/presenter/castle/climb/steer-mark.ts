import type { Container, Sprite } from 'pixi.js';
import { type Kit, MIDDLE } from '../../kit';

const FEET = 84;

/** A ring round someone's feet and an arrow over their head, shown while they are steered. */
export class SteerMark {
  private readonly ring: Sprite;
  readonly arrow: Sprite;

  constructor(kit: Kit, feet: Container, body: Container, overhead: number) {
    this.ring = feet.addChildAt(kit.draw(feet, 'steer-ring', MIDDLE, FEET), 0);
    this.arrow = kit.draw(body, 'steer-arrow', MIDDLE, overhead);
    this.show(0);
  }

  standAt(level: number) {
    this.ring.y = FEET + level;
  }

  /** The ring grows from 0 to 1, and the arrow comes once it is whole. */
  show(amount: number) {
    this.ring.visible = amount > 0;
    this.ring.scale.set(amount);
    this.arrow.visible = amount === 1;
  }
}
