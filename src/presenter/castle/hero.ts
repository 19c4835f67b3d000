import type { Container, Sprite } from 'pixi.js';
import type { Facing, Point } from '../../sim/grid';
import { nodeAt, place, setTexture } from '../kit';
import type { CastleKit } from './kit';
import type { PieceSprite } from './piece-sprite';

export type Pose = 'stand' | 'walk1' | 'walk2' | 'push' | 'hold' | 'hold-walk1' | 'hold-walk2' | 'swing';
/** These are drawn only facing the audience. */
type Flourish = 'eat' | 'flex1' | 'flex2';

/** The strongman. His fields say where the last move leaves him; `draw` shows any moment on the way. */
export class Hero {
  readonly root: Container;
  private readonly picture: Sprite;
  private strides = 0;
  at: Point = [0, 0];
  facing: Facing = 'down';
  held: PieceSprite | undefined;
  /** The tower is no piece, so it is never `held`. */
  holdsTower = false;
  hasWon = false;

  constructor(
    private readonly kit: CastleKit,
    layer: Container,
  ) {
    this.root = nodeAt(layer, this.at);
    this.picture = this.root.addChild(kit.outfit.sprite('stand-down'));
  }

  get isHolding() {
    return this.held !== undefined || this.holdsTower;
  }

  draw(pose: Pose | Flourish, at = this.at, facing = this.facing, hop = 0) {
    setTexture(this.picture, this.kit.outfit.texture(`${pose}-${facing}`));
    place(this.root, at, 3);
    this.picture.y = -hop;
  }

  flourish(pose: Flourish, hop = 0) {
    this.draw(pose, this.at, 'down', hop);
  }

  /** The pose for his next step, left foot and right by turns. */
  stride(isHolding: boolean): Pose {
    return `${isHolding ? 'hold-' : ''}walk${this.strides++ % 2 === 0 ? 1 : 2}`;
  }

  readonly rest = () => {
    if (this.hasWon) this.flourish('flex2');
    else this.draw(this.isHolding ? 'hold' : 'stand');
  };
}
