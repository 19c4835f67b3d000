import { easeQuadOut } from 'd3-ease';
import type { Point } from '../../sim/grid';
import { CELL } from '../art';
import { Effects } from '../effects';
import { between, hump, type Kit, MIDDLE, mix } from '../kit';

const BURSTS = {
  spark: { count: 8, reach: 80, rise: 35, duration: 420 },
  droplet: { count: 6, reach: 60, rise: 45, duration: 420 },
  dust: { count: 5, reach: 50, rise: 8, duration: 380 },
  cog: { count: 7, reach: 130, rise: 110, duration: 800 },
  star: { count: 12, reach: 210, rise: 80, duration: 850 },
};

const SWELLS = {
  flash: [0.4, 1.3, 320],
  splash: [0.3, 0.85, 400],
  throb: [0.5, 1.9, 520],
  fireball: [0.3, 1.5, 480],
} as const;

export class ReactorEffects extends Effects<keyof typeof BURSTS, keyof typeof SWELLS> {
  constructor(kit: Kit) {
    super(kit, 'reactor', BURSTS, SWELLS);
  }

  /** A cloud that rises and thins. */
  puff(name: 'steam' | 'smoke', [x, y]: Point, delay = 0) {
    if (this.kit.stage.reducedMotion) return;
    const drift = mix(-30, 30, Math.random());
    this.flit(name, delay, 700, (cloud, progress) => {
      const risen = easeQuadOut(progress);
      cloud.position.set(x * CELL + MIDDLE + drift * (1 + risen / 2), y * CELL + 60 - 75 * risen);
      cloud.scale.set(mix(0.5, 1.3, risen));
      cloud.alpha = 0.9 * (1 - progress ** 2);
    });
  }

  /** Lights a whole cell for a moment. */
  glare(name: 'surge' | 'scald', [x, y]: Point, strength = 1) {
    if (this.kit.stage.reducedMotion) return;
    this.flit(
      name,
      0,
      380,
      (tile, progress) => {
        tile.position.set(x * CELL, y * CELL);
        tile.alpha = strength * (1 - progress);
      },
      this.kit.ground,
    );
  }

  /** A column of light that shoots up, then thins away. */
  beam([x, y]: Point) {
    if (this.kit.stage.reducedMotion) return;
    this.flit('beam', 0, 900, (column, progress) => {
      column.position.set(x * CELL + MIDDLE, y * CELL + 10);
      column.scale.set(1.2 * (1 - progress ** 3), Math.min(1, 6 * progress));
    });
  }

  /** Holds up what the robot has just taken. */
  flaunt(item: string, at: Point) {
    if (this.kit.stage.reducedMotion) return;
    this.flit(item, 0, 520, (icon, progress) => {
      const [x, y] = between(at, [at[0] - 0.3, at[1] + 0.4], progress);
      icon.position.set(x * CELL + 15, y * CELL - 90 * hump(progress));
      icon.scale.set(0.7 * Math.min(1, 5 * (1 - progress)));
    });
  }
}
