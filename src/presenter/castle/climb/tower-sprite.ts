import type { Container, Sprite } from 'pixi.js';
import { type Point, samePoint } from '../../../sim/grid';
import { CELL } from '../../art';
import { mix, nodeAt, place } from '../../kit';
import type { CastleKit } from '../kit';

/** Its sprites are drawn for this many cells each way. */
const DRAWN_SIDE = 3;
const [HALF, FOOT] = [(DRAWN_SIDE * CELL) / 2, DRAWN_SIDE * CELL];
const HOVER = 38;
/** Aloft it is drawn this much shorter, so that it hides little of the row behind. */
const FORESHORTENING = 0.06;

/** All of the tower. Until he lifts it, nothing tells it from the walls. */
export class TowerSprite {
  private readonly footing: Container;
  private readonly shadow: Container;
  private readonly node: Container;
  private readonly cells: Container;
  private readonly picture: Sprite;
  /** Its top left cell once the last move is over. */
  at: Point;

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
    this.footing = kit.ground.addChildAt(part(kit.ground, kit.things.sprite('tower-footing')), 0);
    this.shadow = part(kit.ground, kit.things.sprite('tower-shadow'));
    this.node = part(kit.standing, this.picture);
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

  /** `lift` is 0 on the floor and 1 in his arms; `tilt` is in radians. */
  draw(lift: number, at = this.at, tilt = 0, squash = 0) {
    for (const node of [this.shadow, this.node, this.cells]) place(node, at, 1);
    this.picture.position.set(HALF, FOOT - HOVER * lift);
    this.picture.rotation = tilt;
    this.picture.scale.set(1 + squash, 1 - squash - FORESHORTENING * Math.min(1, lift));
    this.shadow.alpha = mix(0.4, 1, Math.min(1, lift));
    this.cells.alpha = Math.min(1, lift);
    this.footing.alpha = this.isHome ? Math.min(1, lift * 12) : 1;
  }
}
