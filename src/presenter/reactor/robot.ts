import type { Container } from 'pixi.js';
import type { Facing, Point } from '../../sim/grid';
import { type Kit, MIDDLE, mix, nodeAt, place } from '../kit';
import { RobotFigure } from '../robot-figure';

export type Pose = 'stand' | 'walk1' | 'walk2' | 'work1' | 'work2';
/** These are drawn only facing the audience. */
export type Flourish = 'cheer' | 'zapped' | 'fried';

const FEET = { x: MIDDLE, y: 90, size: 0.94 };
/** Where it stands at a machine, so that the machine can still be read. */
const FEET_ASIDE = { x: 11, y: 99, size: 0.82 };

/** The wind-up robot. Its fields say where the last move leaves it; `draw` shows any moment on the way. */
export class Robot {
  readonly root: Container;
  private readonly feet: Container;
  private readonly figure: RobotFigure;
  private readonly shield: Container;
  at: Point = [0, 0];
  facing: Facing = 'down';
  ending: Flourish | undefined;

  constructor(
    private readonly kit: Kit,
    layer: Container,
    /** Whether a cell has something on it that the robot must not hide. */
    readonly isCrowded: (at: Point) => boolean,
  ) {
    this.root = nodeAt(layer, this.at);
    this.feet = nodeAt(this.root, [0, 0]);
    kit.draw(this.feet, 'robot-shadow');
    this.figure = new RobotFigure(kit);
    this.feet.addChild(this.figure.root);
    this.shield = nodeAt(this.feet, [0, 0]);
  }

  /** `aside` is how far it has stepped out of the middle of its cell, from 0 to 1. */
  draw(pose: Pose | Flourish, facing = this.facing, hop = 0, at = this.at, aside = Number(this.isCrowded(at))) {
    this.figure.draw(pose, facing);
    this.figure.root.y = -hop;
    place(this.root, at, 3);
    this.feet.position.set(mix(FEET.x, FEET_ASIDE.x, aside), mix(FEET.y, FEET_ASIDE.y, aside));
    this.feet.scale.set(mix(FEET.size, FEET_ASIDE.size, aside));
  }

  turnKey(seconds: number) {
    this.figure.turnKey(seconds);
  }

  /** Shows a bubble, with a pip for each hot cell that it will still withstand. */
  wearShield(entries: number) {
    this.shield.removeChildren();
    if (entries > 0) this.kit.draw(this.shield, 'bubble');
    for (let pip = 0; pip < entries; pip++) this.kit.draw(this.shield, 'pip', 14 * pip - 14, -100);
  }

  /** The pose for its next step, left foot and right by turns. */
  stride(): Pose {
    return this.figure.stride();
  }

  /** Draws a moment of a step from one cell to the next. */
  walk(pose: Pose, facing: Facing, [fromX, fromY]: Point, to: Point, progress: number, hop = 0) {
    const aside = mix(Number(this.isCrowded([fromX, fromY])), Number(this.isCrowded(to)), progress);
    this.draw(pose, facing, hop, [mix(fromX, to[0], progress), mix(fromY, to[1], progress)], aside);
    // Else it would pass behind the machine that it is walking up from, or down to.
    this.root.zIndex += fromY === to[1] || progress === 1 ? 0 : 100;
  }

  readonly rest = () => {
    if (this.ending) this.draw(this.ending, 'down');
    else this.draw('stand');
  };
}
