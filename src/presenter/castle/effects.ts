import type { Container, Sprite } from 'pixi.js';
import type { Facing, Point } from '../../sim/grid';
import { Effects } from '../effects';
import { between, type Kit, offsetOf, place, shifted } from '../kit';
import { COMMON_BANK } from '../sound';

/** Only a room that is joined to others fetches these sounds. */
export const CROSSINGS_BANK = 'crossings';

const BURSTS = {
  splinter: { count: 9, reach: 85, rise: 55, duration: 520 },
  crumb: { count: 6, reach: 62, rise: 30, duration: 420 },
  feather: { count: 3, reach: 58, rise: 40, duration: 640 },
  droplet: { count: 12, reach: 85, rise: 65, duration: 520 },
  bubble: { count: 7, reach: 38, rise: 60, duration: 620 },
  glitter: { count: 7, reach: 88, rise: 16, duration: 520 },
  star: { count: 10, reach: 165, rise: 70, duration: 850 },
  dust: { count: 6, reach: 64, rise: 4, duration: 380, staysUpright: true },
};

const SWELLS = {
  flash: [0.7, 1.5, 190],
  knock: [0.8, 1.2, 100],
  splash: [0.4, 1.25, 480],
  wisp: [1.2, 0.2, 380],
  chime: [0.5, 2, 600],
  dust: [0.5, 1.2, 300],
} as const;

export const EFFECT_SPRITES = Object.keys({ ...SWELLS, ...BURSTS });

export class CastleEffects extends Effects<keyof typeof BURSTS, keyof typeof SWELLS> {
  constructor(kit: Kit) {
    super(kit, COMMON_BANK, BURSTS, SWELLS);
  }

  /** The trail of a swing that starts from `facing`. A `spin` of 1 is to his right, and -1 to his left. */
  swoosh(at: Point, facing: Facing, spin: number, delay: number) {
    this.streak('swoosh', at, at, offsetOf(facing), delay, 240, spin, this.kit.ground);
  }

  /** A blow on its way down a line. */
  shock(from: Point, to: Point, delay: number, duration: number) {
    this.streak('shock', from, to, shifted(to, from, -1), delay, duration, 1, this.kit.air);
  }

  private streak(
    name: string,
    from: Point,
    to: Point,
    [x, y]: Point,
    delay: number,
    duration: number,
    spin: number,
    layer: Container,
  ) {
    if (this.kit.stage.reducedMotion) return;
    const update = (sprite: Sprite, progress: number) => {
      place(sprite, shifted(between(from, to, progress), [1, 1], 0.5));
      sprite.rotation = Math.atan2(y, x);
      sprite.scale.y = spin;
      sprite.alpha = 1 - progress ** 4;
    };
    this.flit(name, delay, duration, update, layer);
  }

  soundOfCrossing(name: string, delay = 0, pitch = 1) {
    this.sound(name, delay, pitch, CROSSINGS_BANK);
  }
}
