import type { Sprite } from 'pixi.js';
import type { PieceType } from '../../../sim/castle/piece-types';
import type { Facing } from '../../../sim/grid';
import { MIDDLE } from '../../kit';
import { RobotFigure } from '../../robot-figure';
import { type Footing, PieceSprite } from '../piece-sprite';
import type { Scene } from '../scene';
import { ringUnder } from './steer-ring';

/** The robot as a piece: it is moved like any other, and pulls a face to suit. */
export class RobotSprite extends PieceSprite {
  readonly figure: RobotFigure;
  readonly ring: Sprite;
  facing: Facing = 'down';
  isStuck = false;
  isPlugged = false;
  /** Whether something else is moving it. */
  private isAstir = false;
  /** What it is doing of its own accord, which comes before any mood. */
  private pose: string | undefined;

  constructor(
    private readonly scene: Scene,
    type: PieceType,
  ) {
    super(scene.kit, type, []);
    this.picture.visible = false;
    this.figure = new RobotFigure(scene.kit);
    this.figure.root.scale.set(0.94);
    this.body.addChild(this.figure.root);
    this.figure.root.position.set(MIDDLE, 90);
    this.ring = ringUnder(scene.kit, this.root);
  }

  override standOn(footing: Footing, astir = false) {
    super.standOn(footing);
    this.isAstir = astir;
    this.ring.pivot.y = -this.shadow.y;
    this.rest();
  }

  /** Keeps to a pose until it is given none. */
  act(pose?: string) {
    this.pose = pose;
    this.rest();
  }

  /** Anything that it feels, it shows to the audience. */
  readonly rest = () => {
    if (this.pose) return this.figure.draw(this.pose, this.facing);
    const { hero } = this.scene;
    const moods = {
      cheer: hero.hasWon,
      stuck1: this.isStuck,
      alarmed: hero.held === this || this.isAstir,
      content: this.isPlugged,
    };
    const mood = Object.entries(moods).find(([, isFelt]) => isFelt)?.[0];
    this.figure.draw(mood ?? 'stand', mood ? 'down' : this.facing);
  };
}
