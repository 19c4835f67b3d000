import { Container, type Sprite } from 'pixi.js';
import type { Facing } from '../sim/grid';
import { type Kit, mix, offsetOf, setTexture } from './kit';

/** The wind-up robot and its key, standing on the origin. The reactor and the castle both draw it. */
export class RobotFigure {
  readonly root = new Container();
  private readonly key: Sprite;
  private readonly picture: Sprite;
  private strides = 0;
  private winding = 0;
  private facing: Facing = 'down';

  constructor(private readonly kit: Kit) {
    this.key = kit.draw(this.root, 'key');
    this.picture = kit.draw(this.root, 'robot-stand-down');
  }

  draw(pose: string, facing: Facing) {
    const { things } = this.kit;
    const [across] = offsetOf(facing);
    setTexture(this.picture, things.texture(`robot-${pose}-${facing}`));
    setTexture(this.key, things.texture(across ? 'key' : 'key-end'));
    this.key.position.set(-26 * across, -48 - (across ? 0 : 2));
    this.key.visible = facing !== 'down';
    this.root.setChildIndex(this.key, Number(facing === 'up'));
    this.facing = facing;
    this.turnKey(this.winding);
  }

  turnKey(seconds: number) {
    const [across] = offsetOf(this.facing);
    this.winding = seconds;
    this.key.scale.set(across ? -across : 1, across ? mix(0.2, 1, Math.abs(Math.cos(seconds * 3))) : 1);
    // Level, it would pass for a pair of eyes, so it rests askew.
    this.key.rotation = across ? 0 : 1 + seconds * 3;
  }

  /** The pose for its next step, left foot and right by turns. */
  stride() {
    return this.strides++ % 2 === 0 ? 'walk1' : 'walk2';
  }
}
