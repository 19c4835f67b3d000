import type { Container, Sprite } from 'pixi.js';
import type { Facing, Point } from '../../sim/grid';
import { type Kit, MIDDLE, mix, nodeAt, offsetOf, place, setTexture } from '../kit';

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
  private readonly body: Container;
  private readonly key: Sprite;
  private readonly picture: Sprite;
  private readonly shield: Container;
  private strides = 0;
  private winding = 0;
  private shown: Facing = 'down';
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
    this.body = nodeAt(this.feet, [0, 0]);
    this.key = kit.draw(this.body, 'key');
    this.picture = kit.draw(this.body, 'robot-stand-down');
    this.shield = nodeAt(this.feet, [0, 0]);
  }

  /** `aside` is how far it has stepped out of the middle of its cell, from 0 to 1. */
  draw(pose: Pose | Flourish, facing = this.facing, hop = 0, at = this.at, aside = Number(this.isCrowded(at))) {
    const { things } = this.kit;
    const [across] = offsetOf(facing);
    setTexture(this.picture, things.texture(`robot-${pose}-${facing}`));
    setTexture(this.key, things.texture(across ? 'key' : 'key-end'));
    this.key.position.set(-26 * across, -48 - (across ? 0 : 2));
    this.key.visible = facing !== 'down';
    this.body.setChildIndex(this.key, Number(facing === 'up'));
    this.body.y = -hop;
    this.shown = facing;
    this.turnKey(this.winding);
    place(this.root, at, 3);
    this.feet.position.set(mix(FEET.x, FEET_ASIDE.x, aside), mix(FEET.y, FEET_ASIDE.y, aside));
    this.feet.scale.set(mix(FEET.size, FEET_ASIDE.size, aside));
  }

  turnKey(seconds: number) {
    const [across] = offsetOf(this.shown);
    this.winding = seconds;
    this.key.scale.set(across ? -across : 1, across ? mix(0.2, 1, Math.abs(Math.cos(seconds * 3))) : 1);
    // Level, it would pass for a pair of eyes, so it rests askew.
    this.key.rotation = across ? 0 : 1 + seconds * 3;
  }

  /** Shows a bubble, with a pip for each hot cell that it will still withstand. */
  wearShield(entries: number) {
    this.shield.removeChildren();
    if (entries > 0) this.kit.draw(this.shield, 'bubble');
    for (let pip = 0; pip < entries; pip++) this.kit.draw(this.shield, 'pip', 14 * pip - 14, -100);
  }

  /** The pose for its next step, left foot and right by turns. */
  stride(): Pose {
    return this.strides++ % 2 === 0 ? 'walk1' : 'walk2';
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
