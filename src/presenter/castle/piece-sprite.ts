import { Container, type Sprite } from 'pixi.js';
import type { PieceType } from '../../sim/castle/piece-types';
import type { Facing, Point } from '../../sim/grid';
import { type Kit, MIDDLE, place, setTexture } from '../kit';

export type Footing = 'floor' | 'goal' | 'low-wall' | 'water';

/** Where a piece is drawn: a cell, or a spot between cells, and a height above the floor in world units. */
export interface Perch {
  readonly at: Point;
  readonly height: number;
}

const FOOT = 88;
const HEIGHTS: Record<Footing, number> = { floor: 0, goal: 0, 'low-wall': 24, water: 0 };
const HOVER = 10;

/** How far a held piece is drawn towards the hero, in cells, and lifted, to meet his hands. */
const GRIPS: Record<Facing, readonly [across: number, down: number, lift: number]> = {
  up: [0, 0, 14],
  right: [-0.14, 0, 14],
  down: [0, -0.14, 14],
  left: [0.14, 0, 14],
};

/** An object or a ghost. */
export class PieceSprite {
  readonly root = new Container();
  protected readonly body = new Container({ pivot: { x: MIDDLE, y: FOOT }, x: MIDDLE });
  protected readonly shadow: Sprite;
  protected readonly picture: Sprite;
  private footing: Footing = 'floor';
  /** Where it was last drawn. */
  perch: Perch = { at: [0, 0], height: 0 };

  constructor(
    private readonly kit: Kit,
    readonly type: PieceType,
    /** What its label shows, if it has something inside. */
    label: string | undefined,
  ) {
    this.shadow = kit.draw(this.root, 'shadow');
    this.picture = kit.draw(this.body, type.kind);
    if (label) {
      // A box has a flat face for it. On anything else it hangs at a corner, so as not to hide what that is.
      const [x, y, size] = type.kind === 'box' ? [MIDDLE, 57, 1] : [MIDDLE * 1.55, 74, 0.72];
      kit.draw(this.body, 'label', x, y, 0.9 * size);
      kit.drawIcon(this.body, label, x, y, 0.62 * size);
    }
    this.root.addChild(this.body);
    kit.standing.addChild(this.root);
  }

  /** Where it would come to rest on a cell, held by a hero who faces `grip` or by nobody. */
  perchOn([x, y]: Point, footing: Footing, grip?: Facing): Perch {
    const [across, down, lift] = grip ? GRIPS[grip] : [0, 0, this.type.kind === 'ghost' ? HOVER : 0];
    return { at: [x + across, y + down], height: Math.max(lift, HEIGHTS[footing] + lift / 2) };
  }

  /** Shows what it stands on: a shadow, a ripple or a goal's colour. */
  standOn(footing: Footing) {
    const { things } = this.kit;
    const { kind } = this.type;
    const isSquare = kind === 'box' || kind === 'heavy';
    const isAfloat = footing === 'water' && kind !== 'ghost';
    this.footing = footing;
    setTexture(this.shadow, things.texture(isAfloat ? 'ripple' : isSquare ? 'shadow-square' : 'shadow'));
    setTexture(this.picture, things.texture(footing === 'goal' && kind === 'box' ? 'box-on-goal' : kind));
    this.root.setChildIndex(this.shadow, isAfloat ? this.root.children.length - 1 : 0);
    this.shadow.y = -HEIGHTS[footing];
  }

  moveTo(perch: Perch) {
    this.perch = perch;
    // What is lifted high passes in front of the row below it.
    place(this.root, perch.at, 2 + Math.max(0, perch.height - HEIGHTS[this.footing] - 20));
    this.body.y = FOOT - perch.height;
  }

  /** Positive `squash` flattens it, and `tilt` is in radians. With no arguments it is upright again. */
  deform(squash = 0, tilt = 0, size = 1) {
    this.body.scale.set(size * (1 + squash), size * (1 - squash));
    this.body.rotation = tilt;
    this.shadow.alpha = Math.min(1, size);
  }

  remove() {
    this.root.removeFromParent();
  }
}
