import { Easing } from '@tweenjs/tween.js';
import type { Sprite } from 'pixi.js';
import type { Point } from '../../sim/grid';
import { CELL } from '../art';
import { playSound } from '../sound';
import { hump, type Kit, MIDDLE, mix } from './kit';

/** Bits that fly out from a spot: how many, how far and how high, in world units, and for how long. */
const BURSTS = {
  splinter: { count: 9, reach: 85, rise: 55, duration: 520 },
  crumb: { count: 6, reach: 62, rise: 30, duration: 420 },
  droplet: { count: 12, reach: 85, rise: 65, duration: 520 },
  bubble: { count: 7, reach: 38, rise: 60, duration: 620 },
  glitter: { count: 7, reach: 88, rise: 16, duration: 520 },
  star: { count: 10, reach: 165, rise: 70, duration: 850 },
  dust: { count: 6, reach: 64, rise: 4, duration: 380 },
};

/** Shapes that swell and fade: from what size to what size, and for how long. */
const SWELLS = {
  flash: [0.4, 1.6, 380],
  knock: [0.7, 1.3, 200],
  splash: [0.4, 1.25, 480],
  chime: [0.5, 2, 600],
  dust: [0.5, 1.2, 300],
} as const;

/** Sights and sounds that leave nothing behind. Each waits `delay` milliseconds, and outlives the next move. */
export class Effects {
  constructor(private readonly kit: Kit) {}

  sound(name: string, delay = 0, pitch = 1) {
    this.kit.stage.motion.run({ delay, lingers: true, start: () => playSound(name, 'castle', pitch) });
  }

  burst(name: keyof typeof BURSTS, [x, y]: Point, delay: number) {
    if (this.kit.stage.reducedMotion) return;
    const { count, reach, rise, duration } = BURSTS[name];
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const vigour = mix(0.6, 1, Math.random());
      this.flit(name, delay, duration * vigour, (bit, progress) => {
        const distance = reach * vigour * mix(0.4, 1, Easing.Cubic.Out(progress));
        bit.x = x * CELL + MIDDLE + Math.cos(angle) * distance;
        bit.y = y * CELL + MIDDLE + Math.sin(angle) * distance * 0.7 - hump(progress) * rise * vigour;
        bit.rotation = angle + progress * 5 * Math.cos(angle);
        bit.scale.set(vigour * Math.min(1.2, 0.5 + 6 * progress, 3 * (1 - progress)));
      });
    }
  }

  swell(name: keyof typeof SWELLS, [x, y]: Point, delay: number) {
    if (this.kit.stage.reducedMotion) return;
    const [from, to, duration] = SWELLS[name];
    this.flit(name, delay, duration, (shape, progress) => {
      shape.position.set(x * CELL + MIDDLE, y * CELL + MIDDLE);
      shape.scale.set(mix(from, to, Easing.Cubic.Out(progress)));
      shape.alpha = 1 - progress ** 2;
    });
  }

  /** Points out what was in the way. It only fades, so it is shown with reduced motion too. */
  blame([x, y]: Point, delay: number, strength: number) {
    this.flit('blocked', delay, 450, (ring, progress) => {
      ring.position.set(x * CELL, y * CELL);
      ring.alpha = strength * (1 - progress ** 2);
    });
  }

  private flit(name: string, delay: number, duration: number, update: (sprite: Sprite, progress: number) => void) {
    const { things, air, stage } = this.kit;
    const sprite = things.sprite(name);
    stage.motion.run({
      delay,
      duration,
      lingers: true,
      start: () => air.addChild(sprite),
      update: (progress) => update(sprite, progress),
      done: () => sprite.removeFromParent(),
    });
  }
}
