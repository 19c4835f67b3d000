import type { Container, Sprite } from 'pixi.js';
import { clamp, type Facing, type Point, samePoint } from '../../../sim/grid';
import { CELL } from '../../art';
import { mix, nodeAt, offsetOf, place } from '../../kit';
import type { CastleKit } from '../kit';

/** Its sprites are drawn for this many cells each way. */
const DRAWN_SIDE = 3;
const [HALF, FOOT] = [(DRAWN_SIDE * CELL) / 2, DRAWN_SIDE * CELL];
/** From the edge of its drawing to solid stone, all the way round. */
const INSET = 28;
const HOVER = 32;
/** Aloft it is drawn this much shorter, so that it hides little of the row behind. */
const FORESHORTENING = 0.06;

/** All of the tower. Until he lifts it, nothing tells it from the walls. */
export class TowerSprite {
  private readonly footing: Container;
  private readonly shadow: Container;
  readonly root: Container;
  private readonly cells: Container;
  private readonly picture: Sprite;
  /** Its top left cell once the last move is over. */
  at: Point;
  onMove?: () => void;

  constructor(
    private readonly kit: CastleKit,
    private readonly home: Point,
    readonly side: number,
  ) {
    const part = (layer: Container, sprite: Sprite) => {
      const node = nodeAt(layer, home);
      node.scale.set(side / DRAWN_SIDE);
      node.addChild(sprite);
      return node;
    };
    this.at = home;
    this.picture = kit.masonry.sprite('turret');
    this.picture.pivot.set(HALF, FOOT);
    this.picture.roundPixels = true;
    this.footing = kit.ground.addChildAt(part(kit.ground, kit.things.sprite('tower-footing')), 0);
    this.shadow = part(kit.ground, kit.things.sprite('tower-shadow'));
    this.root = part(kit.standing, this.picture);
    this.cells = part(kit.air, kit.things.sprite('tower-cells'));
  }

  /** Adds a likeness of it to `parent`, for a hint. */
  sketch(parent: Container) {
    parent.addChild(this.kit.masonry.sprite('turret')).scale.set(this.side / DRAWN_SIDE);
  }

  get isHome() {
    return samePoint(this.at, this.home);
  }

  /** Spots along its foot and up its sides, for dust. */
  get skirts(): Point[] {
    const { side, at } = this;
    const edge = side - 0.5;
    return Array.from({ length: side }, (_, index): Point[] => [
      [at[0] + index, at[1] + edge],
      [at[0] - 0.5, at[1] + index + 0.3],
      [at[0] + edge, at[1] + index + 0.3],
    ]).flat();
  }

  /** Two spots on the face that he stands against. */
  grips(facing: Facing, [x, y]: Point): Point[] {
    const { root, side } = this;
    const [across, down] = offsetOf(facing);
    const drawn = (cells: number) => (cells * FOOT) / side;
    return [-1, 1].map((hand) => {
      const onPicture = {
        x: across
          ? HALF - across * (HALF - INSET)
          : clamp(drawn(x - this.at[0] + 0.5 + 0.3 * hand), INSET, FOOT - INSET),
        y: down ? (down > 0 ? INSET : FOOT - 8) : drawn(y - this.at[1] + 0.58 + 0.14 * hand),
      };
      const spot = root.toLocal(onPicture, this.picture);
      return [root.x + spot.x * root.scale.x, root.y + spot.y * root.scale.y];
    });
  }

  /** `lift` is 0 on the floor and 1 in his arms; `tilt` is in radians. */
  draw(lift: number, at = this.at, tilt = 0, squash = 0) {
    for (const node of [this.shadow, this.root, this.cells]) place(node, at, 1);
    this.picture.position.set(HALF, FOOT - HOVER * lift);
    this.picture.rotation = tilt;
    this.picture.scale.set(1 + squash, 1 - squash - FORESHORTENING * Math.min(1, lift));
    this.shadow.alpha = mix(0.4, 1, Math.min(1, lift));
    this.cells.alpha = Math.min(1, lift);
    this.footing.alpha = this.isHome ? Math.min(1, lift * 12) : 1;
    this.onMove?.();
  }
}
