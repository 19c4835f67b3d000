import { easeSinInOut, easeSinOut } from 'd3-ease';
import type { CastleEvent } from '../../sim/castle/events';
import { type Facing, type Point, stepsBetween } from '../../sim/grid';
import { Timeline } from '../timeline';
import type { OfType } from '../view';
import type { Scene } from './scene';

export type EventOf<Type> = OfType<CastleEvent, Type>;

export const STEP_MS = 130;
/** After a step, until he stands still. */
export const LANDING_MS = 50;
const [HEAVY_STEP_MS, TOWER_STEP_MS] = [210, 260];
/** From the start of a swing to its blow. */
export const SWING_MS = 230;
/** For a blow to cross one cell. */
const BLOW_MS = 55;
/** However long a line is, a ripple crosses no more cells than this one by one. */
const LONGEST_RIPPLE = 8;

export class CastleTimeline extends Timeline<Scene> {
  /** Where the hero stood, and which way he faced, before the move. */
  readonly origin: Point;
  readonly faced: Facing;
  /** How long his step takes. */
  readonly pace: number;
  /** A heavy load is slow to start. */
  readonly ease: (progress: number) => number;
  /** When whatever a blocked swing squeezes gives way. */
  crackAt = 0;
  /** When he takes his hands off what he does not go on holding. */
  letGoAt = 0;

  constructor(
    scene: Scene,
    readonly events: readonly CastleEvent[],
  ) {
    super(scene);
    this.origin = scene.hero.at;
    this.faced = scene.hero.facing;
    const isHeavy = this.has((event) => event.type === 'moved' && event.what === 'heavy' && event.by === 'player');
    this.pace = scene.hero.holdsTower ? TOWER_STEP_MS : isHeavy ? HEAVY_STEP_MS : STEP_MS;
    this.ease = this.pace > STEP_MS ? easeSinInOut : easeSinOut;
  }

  has(matches: (event: CastleEvent) => boolean): boolean {
    return this.events.some(matches);
  }

  get heSteps() {
    return this.has((event) => event.type === 'moved' && event.what === 'player');
  }

  /** How many cells of a line lie between the hero and this one. */
  rank(at: Point): number {
    return Math.min(LONGEST_RIPPLE, Math.max(0, stepsBetween(this.origin, at) - 1));
  }

  /** When a swing's blow reaches a cell. */
  blowAt(at: Point): number {
    return SWING_MS + BLOW_MS * this.rank(at);
  }

  sound(name: string, delay = 0, pitch = 1) {
    this.hearOnce(`${name} ${delay}`, () => this.scene.effects.sound(name, delay, pitch));
  }
}
