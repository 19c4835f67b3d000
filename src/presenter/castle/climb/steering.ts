import { easeSinInOut } from 'd3-ease';
import { CELL } from '../../art';
import { between, hump, MIDDLE } from '../../kit';
import type { Steered } from '../look';
import type { Scene } from '../scene';
import type { ClimbEffects } from './effects';
import type { RobotSprite } from './robot-sprite';
import { SteerMark } from './steer-mark';

const HAND_OVER_MS = 240;

/** Shows which of the two the player steers. With no robot in the room it shows nothing. */
export class Steering {
  private readonly mark: SteerMark;
  private who: Steered = 'player';

  constructor(
    private readonly scene: Scene,
    private readonly effects: ClimbEffects,
    private readonly findRobot: () => RobotSprite | undefined,
  ) {
    this.mark = new SteerMark(scene.kit, scene.hero.root, scene.hero.root, -36);
  }

  /** `amount` is how far a hand-over has got. */
  readonly show = (amount = 1) => {
    const robot = this.findRobot();
    const isShared = robot !== undefined && !this.scene.hero.hasWon;
    const his = this.who === 'player' ? amount : 1 - amount;
    this.mark.show(isShared ? his : 0);
    robot?.mark.show(isShared ? 1 - his : 0);
    this.scene.guides.root.visible = !robot || this.who === 'player';
  };

  /** The arrow leaps from one head to the other. */
  handTo(who: Steered) {
    if (who === this.who) return;
    const { kit, hero } = this.scene;
    const { motion, reducedMotion } = kit.stage;
    const robot = this.findRobot();
    motion.finish();
    this.who = who;
    this.show();
    if (!robot) return;
    this.effects.sound('steer', 0, who === 'robot' ? 1.2 : 0.8);
    if (reducedMotion) return;
    const [from, to] = who === 'robot' ? [hero.at, robot.perch.at] : [robot.perch.at, hero.at];
    const arrow = kit.draw(kit.air, 'steer-arrow');
    motion.run({
      duration: HAND_OVER_MS,
      ease: easeSinInOut,
      update: (progress) => {
        const [x, y] = between(from, to, progress);
        arrow.position.set(x * CELL + MIDDLE, y * CELL - 30 - 45 * hump(progress));
        this.show(progress);
      },
      done: () => arrow.removeFromParent(),
    });
    this.scene.effects.swell('chime', to, HAND_OVER_MS * 0.7);
  }
}
