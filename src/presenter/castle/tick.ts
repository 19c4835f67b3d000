import type { CastleEvent } from '../../sim/castle/events';
import type { Facing, Point } from '../../sim/grid';
import { stepsBetween } from '../../sim/grid';
import type { Beat } from '../motion';
import type { OfType } from '../view';
import type { Scene } from './scene';

export type EventOf<Type> = OfType<CastleEvent, Type>;

export const STEP_MS = 130;
/** From the start of a swing to its blow. */
export const SWING_MS = 210;
/** However long a line is, a ripple crosses no more cells than this one by one. */
const LONGEST_RIPPLE = 8;

/** What the animations of one batch of events share. Times are in milliseconds from the input. */
export class Tick {
  /** Where the hero stood, and which way he faced, before the move. */
  readonly origin: Point;
  readonly faced: Facing;
  /** When the latest cause is over, so that its effects can begin. */
  clock = 0;
  private readonly heard = new Set<string>();

  constructor(
    readonly scene: Scene,
    private readonly events: readonly CastleEvent[],
  ) {
    this.origin = scene.hero.at;
    this.faced = scene.hero.facing;
  }

  has(matches: (event: CastleEvent) => boolean): boolean {
    return this.events.some(matches);
  }

  run(beat: Beat) {
    this.scene.kit.stage.motion.run(beat);
  }

  waitUntil(time: number) {
    this.clock = Math.max(this.clock, time);
  }

  /** How many cells of a line lie between the hero and this one. */
  rank(at: Point): number {
    return Math.min(LONGEST_RIPPLE, Math.max(0, stepsBetween(this.origin, at) - 1));
  }

  /** When a swing's blow reaches a cell. */
  blowAt(at: Point): number {
    return SWING_MS + 45 * this.rank(at);
  }

  /** Ten gates that open together make the sound of one. */
  sound(name: string, delay = 0, pitch = 1) {
    const key = `${name} ${delay}`;
    if (!this.heard.has(key)) this.scene.effects.sound(name, delay, pitch);
    this.heard.add(key);
  }
}
