import { easeSinInOut } from 'd3-ease';
import type { Sprite } from 'pixi.js';
import { mix } from '../../kit';
import type { Steered } from '../../view';
import type { Scene } from '../scene';
import type { ClimbEffects } from './effects';
import type { RobotSprite } from './robot-sprite';
import { ringUnder } from './steer-ring';

const HAND_OVER_MS = 240;

/** Marks which of the two the player steers, with a ring in a spotlight. With no robot in the room it shows nothing. */
export class Steering {
  private readonly ring: Sprite;
  private who: Steered = 'player';
  /** Where the marks are, from 0 on him to 1 on the robot. */
  private share = 0;
  /** Once the visit is over, nobody is steered. */
  isOver = false;

  constructor(
    private readonly scene: Scene,
    private readonly effects: ClimbEffects,
    private readonly findRobot: () => RobotSprite | undefined,
  ) {
    const { kit, hero } = scene;
    this.ring = ringUnder(kit, hero.root);
  }

  readonly show = () => {
    const { hero, guides } = this.scene;
    const robot = this.findRobot();
    const isShared = robot !== undefined && hero.root.visible && !this.isOver;
    this.ring.alpha = isShared ? 1 - this.share : 0;
    if (robot) robot.ring.alpha = isShared ? this.share : 0;
    guides.root.visible = !robot || this.who === 'player';
  };

  handTo(who: Steered) {
    if (who === this.who) return;
    const { motion, reducedMotion } = this.scene.kit.stage;
    const robot = this.findRobot();
    const [from, to] = [this.share, Number(who === 'robot')];
    this.who = who;
    motion.run({
      duration: reducedMotion ? 0 : HAND_OVER_MS,
      ease: easeSinInOut,
      lingers: true,
      update: (progress) => {
        if (this.who === who) this.share = mix(from, to, progress);
        this.show();
      },
    });
    if (!robot) return;
    this.effects.sound('steer', 0, who === 'robot' ? 1.2 : 0.8);
    this.scene.effects.swell('chime', who === 'robot' ? robot.perch.at : this.scene.hero.at, HAND_OVER_MS * 0.7);
  }
}
