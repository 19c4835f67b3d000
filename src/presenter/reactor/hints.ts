import type { Container } from 'pixi.js';
import type { Point } from '../../sim/grid';
import type { ReactorEvent } from '../../sim/reactor/events';
import { Hints } from '../hints';
import { type Kit, nodeAt } from '../kit';
import { Robot } from './robot';

export class ReactorHints extends Hints<ReactorEvent> {
  constructor(
    kit: Kit,
    private readonly robot: Robot,
  ) {
    super(kit);
  }

  protected rehearse(batches: readonly (readonly ReactorEvent[])[], cast: Container) {
    const double = new Robot(this.kit, cast, this.robot.isCrowded);
    let { at } = this.robot;
    double.draw('stand', this.robot.facing, 0, at);

    batches.forEach(([deed], move) => {
      if (deed?.type === 'moved') {
        const { from, to, toward } = deed;
        const pose = double.stride();
        at = to;
        this.leaveFootfall(move, from, to);
        this.act(move, (progress) => double.walk(progress < 1 ? pose : 'stand', toward, from, to, progress));
      } else if (deed) {
        const here = at;
        this.act(move, (progress) => double.draw(progress < 0.5 ? 'work1' : 'work2', 'right', 0, here));
        this.mention(move, 'at' in deed ? deed.at : here);
      }
    });
  }

  /** Leaves a cog on what would be worked. */
  private mention(move: number, at: Point) {
    const cog = this.kit.draw(nodeAt(this.air, at), 'cog', 18, 16, 0);
    this.act(move, (progress) => cog.scale.set(1.3 * progress));
  }
}
