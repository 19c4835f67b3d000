import { easeCubicOut } from 'd3-ease';
import type { Sprite } from 'pixi.js';
import type { Point } from '../sim/grid';
import { CELL } from './art';
import { byFrames, hump, type Kit, MIDDLE, mix } from './kit';

/** Bits that fly out from a spot: how many, how far and how high, in world units, and for how long. */
type Burst = Readonly<Record<'count' | 'reach' | 'rise' | 'duration', number> & { staysUpright?: boolean }>;

/** A shape that swells and fades. */
type Swell = readonly [fromSize: number, toSize: number, duration: number];

/** Sights and sounds that leave nothing behind. Each waits `delay` milliseconds, and outlives the next move. */
export class Effects<Bit extends string, Shape extends string> {
  constructor(
    protected readonly kit: Kit,
    private readonly bank: string,
    private readonly bursts: Record<Bit, Burst>,
    private readonly swells: Record<Shape, Swell>,
  ) {}

  sound(name: string, delay = 0, pitch = 1, bank = this.bank) {
    this.kit.stage.motion.run({ delay, lingers: true, start: () => this.kit.playSound(name, bank, pitch) });
  }

  burst(name: Bit, [x, y]: Point, delay: number) {
    if (this.kit.stage.reducedMotion) return;
    const { count, reach, rise, duration, staysUpright } = this.bursts[name];
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const vigour = mix(0.6, 1, Math.random());
      this.flit(name, delay, duration * vigour, (bit, progress) => {
        const distance = reach * vigour * mix(0.4, 1, easeCubicOut(progress));
        bit.x = x * CELL + MIDDLE + Math.cos(angle) * distance;
        bit.y = y * CELL + MIDDLE + Math.sin(angle) * distance * 0.7 - hump(progress) * rise * vigour;
        if (!staysUpright) bit.rotation = angle + progress * 5 * Math.cos(angle);
        bit.scale.set(vigour * Math.min(1.2, 0.5 + 6 * progress, 3 * (1 - progress)));
      });
    }
  }

  swell(name: Shape, [x, y]: Point, delay: number, layer = this.kit.air) {
    if (this.kit.stage.reducedMotion) return;
    const [from, to, duration] = this.swells[name];
    const update = (shape: Sprite, progress: number) => {
      shape.roundPixels = true;
      shape.position.set(x * CELL + MIDDLE, y * CELL + MIDDLE);
      shape.scale.set(mix(from, to, easeCubicOut(byFrames(progress, duration))));
      shape.alpha = 1 - progress ** 2;
    };
    this.flit(name, delay, duration, update, layer);
  }

  /** Points out what was in the way. It only fades, so it is shown with reduced motion too. */
  blame([x, y]: Point, delay: number, strength: number) {
    this.flit('blocked', delay, 450, (ring, progress) => {
      ring.position.set(x * CELL, y * CELL);
      ring.alpha = strength * (1 - progress ** 2);
    });
  }

  protected flit(
    name: string,
    delay: number,
    duration: number,
    update: (sprite: Sprite, progress: number) => void,
    layer = this.kit.air,
  ) {
    const { things, stage } = this.kit;
    const sprite = things.sprite(name);
    stage.motion.run({
      delay,
      duration,
      lingers: true,
      start: () => layer.addChild(sprite),
      update: (progress) => update(sprite, progress),
      done: () => sprite.removeFromParent(),
    });
  }
}
