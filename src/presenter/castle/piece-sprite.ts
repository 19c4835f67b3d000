import { Container, type Sprite } from 'pixi.js';
import type { PieceType } from '../../sim/castle/piece-types';
import type { Facing, Point } from '../../sim/grid';
import { between, type Kit, MIDDLE, mix, offsetOf, place, setTexture, shifted } from '../kit';

export type Footing = 'floor' | 'goal' | 'low-wall' | 'water';

/** Where and how a piece is drawn. */
export interface Perch {
  /** A cell, or a spot between cells. */
  readonly at: Point;
  /** Above the floor, in world units. */
  readonly height: number;
  /** 1 in his hands. A tool is then turned, by `turn` radians, to point away from him. */
  readonly hold: number;
  readonly turn: number;
  readonly size: number;
}

export const FOOT = 88;
const HEIGHTS: Record<Footing, number> = { floor: 0, goal: 0, 'low-wall': 24, water: 0 };
const HOVER = 10;
/** How far a held piece is drawn towards the hero, in cells, and lifted. */
const [HUG, LIFT] = [0.14, 14];
/** Things are drawn smaller on a low wall, so that its top shows round them. */
const PERCHED = 0.84;

export const blend = (from: Perch, to: Perch, share: number, lift = 0): Perch => ({
  at: between(from.at, to.at, share),
  height: mix(from.height, to.height, share) + lift,
  hold: mix(from.hold, to.hold, share),
  turn: mix(from.turn, to.turn, share),
  size: mix(from.size, to.size, share),
});

/** An object or a ghost. */
export class PieceSprite {
  readonly root = new Container({ cullable: true });
  protected readonly body = new Container({ pivot: { x: MIDDLE, y: FOOT }, x: MIDDLE });
  protected readonly shadow: Sprite;
  protected readonly picture: Sprite;
  /** If it is a tool: a spot for each hand, and its business end. */
  private readonly handle: readonly Point[] | undefined;
  footing: Footing = 'floor';
  /** Where it was last drawn. */
  perch: Perch = { at: [0, 0], height: 0, hold: 0, turn: 0, size: 1 };
  onMove?: () => void;

  constructor(
    private readonly kit: Kit,
    readonly type: PieceType,
    /** What is inside it, outermost first. */
    contents: readonly string[],
  ) {
    this.shadow = kit.draw(this.root, 'shadow');
    this.picture = kit.draw(this.body, type.kind, MIDDLE, MIDDLE);
    this.picture.pivot.set(MIDDLE);
    this.handle = kit.things.pins(`handle-${type.kind}`);
    // A box has a flat face for a label. On anything else it hangs at a corner, so as not to hide what that is.
    const [x, y, size] = type.kind === 'box' ? [MIDDLE, 57, 1] : [MIDDLE * 1.55, 74, 0.72];
    // The label shows what is innermost, and small ones over it show what that is packed in.
    contents.toReversed().forEach((kind, index) => {
      const [across, down, scale] = index ? [x - 52 + 28 * index, y - 34 * size, 0.62 * size] : [x, y, size];
      kit.draw(this.body, 'label', across, down, 0.9 * scale);
      kit.drawIcon(this.body, kind, across, down, (index ? 0.5 : 0.62) * scale);
    });
    this.root.addChild(this.body);
    kit.standing.addChild(this.root);
  }

  /** Where it would come to rest on a cell, held by a hero who faces `grip` or by nobody. */
  perchOn(at: Point, footing: Footing, grip?: Facing): Perch {
    const lift = grip ? LIFT : this.type.kind === 'ghost' ? HOVER : 0;
    const [across, down] = grip ? offsetOf(grip) : [0, 0];
    const [x, y] = shifted(this.handle?.[2] ?? [MIDDLE, MIDDLE], [MIDDLE, MIDDLE], -1);
    return {
      at: shifted(at, [across, down], -HUG),
      height: Math.max(lift, HEIGHTS[footing] + lift / 2),
      hold: grip ? 1 : 0,
      turn: grip && this.handle ? Math.atan2(x * down - y * across, x * across + y * down) : 0,
      size: footing === 'low-wall' ? PERCHED : 1,
    };
  }

  grips(facing: Facing): Point[] {
    const { root, handle } = this;
    const isReversed = facing === 'up' || facing === 'right';
    return this.kit.things.pins(`grip-${this.type.kind}-${facing}`).map((pin, side) => {
      const [x, y] = handle && this.perch.hold > 0.5 ? handle[isReversed ? 1 - side : side] : pin;
      const spot = root.toLocal({ x, y }, this.picture);
      return [root.x + spot.x, root.y + spot.y];
    });
  }

  /** Shows what it stands on: a shadow, a ripple or a goal's colour. A creature that is `astir` shows that too. */
  standOn(footing: Footing, astir = false) {
    const { things } = this.kit;
    const { kind } = this.type;
    const isSquare = (kind === 'box' || kind === 'heavy') && footing !== 'low-wall';
    const isAfloat = footing === 'water' && kind !== 'ghost';
    const look =
      astir && things.has(`${kind}-astir`) ? '-astir' : footing === 'goal' && kind === 'box' ? '-on-goal' : '';
    this.footing = footing;
    setTexture(this.shadow, things.texture(isAfloat ? 'ripple' : isSquare ? 'shadow-square' : 'shadow'));
    setTexture(this.picture, things.texture(kind + look));
    this.root.setChildIndex(this.shadow, isAfloat ? this.root.children.length - 1 : 0);
    this.shadow.y = -HEIGHTS[footing];
  }

  /** Positive `squash` flattens it and negative narrows it. `tilt` is in radians. */
  moveTo(perch: Perch, squash = 0, tilt = 0, growth = 1) {
    const size = perch.size * growth;
    this.perch = perch;
    // What is held passes in front of its own row, and what is lifted high, of the row below.
    place(this.root, perch.at, 2 + 30 * perch.hold + Math.max(0, perch.height - HEIGHTS[this.footing] - 20));
    this.body.y = FOOT - perch.height;
    this.body.scale.set(size * (1 + Math.min(squash, squash / 2)), size * (1 - Math.max(squash, squash / 2)));
    this.body.rotation = tilt;
    this.picture.rotation = perch.turn;
    this.shadow.alpha = Math.min(1, growth);
    this.onMove?.();
  }

  /** Draws on it, for the little time that it has left. */
  mark(name: string) {
    this.kit.draw(this.body, name);
  }

  remove() {
    this.root.removeFromParent();
  }
}
