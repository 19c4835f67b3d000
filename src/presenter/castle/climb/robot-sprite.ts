import type { PieceType } from '../../../sim/castle/piece-types';
import type { Facing } from '../../../sim/grid';
import { MIDDLE } from '../../kit';
import { RobotFigure } from '../../robot-figure';
import { type Footing, PieceSprite } from '../piece-sprite';
import type { Scene } from '../scene';
import { SteerMark } from './steer-mark';

/** How far it settles into water. */
const DRAUGHT = 7;

/** The robot as a piece: it is moved like any other, and pulls a face to suit. */
export class RobotSprite extends PieceSprite {
  readonly figure: RobotFigure;
  readonly mark: SteerMark;
  facing: Facing = 'down';
  isStuck = false;
  isPlugged = false;

  constructor(
    private readonly scene: Scene,
    type: PieceType,
  ) {
    super(scene.kit, type, undefined);
    this.picture.visible = false;
    this.figure = new RobotFigure(scene.kit);
    this.figure.root.scale.set(0.94);
    this.body.addChild(this.figure.root);
    this.mark = new SteerMark(scene.kit, this.root, this.body, -22);
  }

  override standOn(footing: Footing) {
    super.standOn(footing);
    this.mark.standAt(this.shadow.y);
    this.figure.root.position.set(MIDDLE, 90 + (footing === 'water' ? DRAUGHT : 0));
    this.rest();
  }

  /** Anything that it feels, it shows to the audience. */
  readonly rest = () => {
    const { hero } = this.scene;
    const moods = { cheer: hero.hasWon, stuck1: this.isStuck, alarmed: hero.held === this, content: this.isPlugged };
    const mood = Object.entries(moods).find(([, isFelt]) => isFelt)?.[0];
    this.figure.draw(mood ?? 'stand', mood ? 'down' : this.facing);
  };
}
